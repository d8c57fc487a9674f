#include "client/app/player_key.h"

#include "shared/os/files.h"
#include "shared/os/log.h"

namespace breakwater {

const LoadedIdentity& player_key() {
    static const LoadedIdentity key = [] {
        LoadedIdentity loaded = load_identity(user_data_path("player.key"));
        if (!loaded.warning.empty()) {
            log_warning(loaded.warning);
        }
        return loaded;
    }();
    return key;
}

}  // namespace breakwater
