breakwater_add_folders()
