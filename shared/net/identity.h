// Who a player or a server is: a lasting Ed25519 key. People know a key by its fingerprint.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace breakwater {

class Identity {
public:
    static constexpr std::size_t seed_bytes = 32;

    /// A new random key.
    Identity();

    /// The same seed gives the same key.
    explicit Identity(std::string_view seed);

    /// A key derived from this one, so that a crowd of bots can share one key file. Number 0 is this key, and
    /// nobody else can tell that the others are related.
    [[nodiscard]] Identity relative(int number) const;

    [[nodiscard]] const std::string& public_key() const { return public_key_; }
    [[nodiscard]] std::string fingerprint() const;
    [[nodiscard]] std::string sign(std::string_view bytes) const;

private:
    std::string public_key_;
    std::string secret_key_;
};

/// False too for a key or a signature of the wrong length.
bool is_signature(std::string_view signature, std::string_view bytes, std::string_view public_key);

/// 32 hexadecimal digits in lower case: the key's 16-byte BLAKE2b.
std::string fingerprint_of(std::string_view public_key);

/// The first 8 digits, to tell players apart at a glance. A key can be made to match them, so they grant nothing.
std::string short_fingerprint(std::string_view fingerprint);

/// Takes a whole fingerprint, in any letter case.
std::optional<std::string> parse_fingerprint(std::string_view text);

/// The same, but throws InputError, which calls the text `label`.
std::string require_fingerprint(std::string_view text, std::string_view label);

/// A number for Join::visit: never 0, and unguessable.
std::uint64_t random_visit_number();

}  // namespace breakwater
