#include "server/web/page.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <filesystem>

#include "shared/os/files.h"
#include "shared/os/program.h"

namespace breakwater {
namespace {

namespace fs = std::filesystem;

/// The page may load only from this server, and no other site may frame it. Were a name ever taken for markup, it
/// could run no script.
constexpr const char* content_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

std::string media_type_of(const std::string& path) {
    static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                          {".css", "text/css; charset=utf-8"},
                                                          {".js", "text/javascript; charset=utf-8"},
                                                          {".mjs", "text/javascript; charset=utf-8"},
                                                          {".txt", "text/plain; charset=utf-8"},
                                                          {".json", "application/json"},
                                                          {".wasm", "application/wasm"},
                                                          {".svg", "image/svg+xml"},
                                                          {".png", "image/png"},
                                                          {".jpg", "image/jpeg"}};
    const auto found = types.find(fs::path(path).extension());
    return found == types.end() ? "application/octet-stream" : found->second;
}

}  // namespace

std::string WebPage::installed_folder() {
    return fs::path(sibling_program("")).parent_path().parent_path() / "share/breakwater-web";
}

WebPage::WebPage(const std::string& folder) {
    if (!file_exists(folder + "/index.html")) {
        throw MissingWebPage(fmt::format(
            "this server was built without the page for browsers, so it cannot take --web-port: there is no "
            "{}/index.html. Build it with scripts/build --web, or install a package",
            folder));
    }
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            auto bytes = std::make_shared<const std::string>(read_file(entry.path(), max_file_bytes));
            std::string tag = fmt::format("\"{:016x}\"", XXH3_64bits(bytes->data(), bytes->size()));
            files_["/" + entry.path().lexically_relative(folder).string()] = {std::move(bytes), std::move(tag)};
        }
    }
}

HttpResponse WebPage::respond_to(const HttpRequest& request) const {
    if (!request.only_reads()) {
        HttpResponse refusal = text_response(405, "this port takes only GET and HEAD\n");
        refusal.headers["Allow"] = "GET, HEAD";
        return refusal;
    }
    const std::string path = request.path == "/" ? "/index.html" : request.path;
    const bool is_gzipped = request.lists("accept-encoding", "gzip") && files_.contains(path + ".gz");
    const auto found = files_.find(is_gzipped ? path + ".gz" : path);
    if (found == files_.end()) {
        return text_response(404, "there is no such file. The game is at /\n");
    }
    const File& file = found->second;
    // With no-cache a browser keeps the file, and asks each time whether it has changed, so an upgrade shows at
    // once.
    HttpResponse response{.headers = {{"ETag", file.tag},
                                      {"Cache-Control", "no-cache"},
                                      {"Vary", "Accept-Encoding"},
                                      {"Content-Security-Policy", content_policy},
                                      {"X-Content-Type-Options", "nosniff"}}};
    if (request.header("if-none-match").find(file.tag) != std::string_view::npos) {
        response.status = 304;
        return response;
    }
    response.body = file.bytes;
    response.headers["Content-Type"] = media_type_of(path);
    if (is_gzipped) {
        response.headers["Content-Encoding"] = "gzip";
    }
    return response;
}

}  // namespace breakwater
