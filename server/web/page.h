#pragma once

#include <map>
#include <string>

#include "shared/http/http_message.h"
#include "shared/text/input_error.h"

namespace breakwater {

/// The build or the installation has no browser client.
class MissingWebPage : public InputError {
public:
    using InputError::InputError;
};

/// The browser client's files. They are all read at the start, so no request ever names a path on the disk.
class WebPage {
public:
    static constexpr std::size_t max_file_bytes = 64 << 20;

    /// Where the build and the packages put them: share/breakwater-web, beside the program's own folder.
    static std::string installed_folder();

    /// Throws MissingWebPage if the folder has no index.html, as in a build that left the page out.
    explicit WebPage(const std::string& folder);

    /// A client that accepts gzip is sent NAME.gz for NAME, if there is one.
    [[nodiscard]] HttpResponse respond_to(const HttpRequest& request) const;

private:
    struct File {
        std::shared_ptr<const std::string> bytes;
        std::string tag;  ///< Its ETag.
    };

    std::map<std::string, File> files_;  ///< By the path that asks for each, such as "/index.html".
};

}  // namespace breakwater
