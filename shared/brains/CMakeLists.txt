breakwater_library(brains PUBLIC sim)
# Programs that were written against release 0.1.0 include client/brains/brains.h.
breakwater_offer_headers(brains ${PROJECT_SOURCE_DIR}/client/brains)
