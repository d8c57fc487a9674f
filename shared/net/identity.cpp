#include "shared/net/identity.h"

#include <fmt/core.h>

#include <cassert>

#include "shared/net/sodium_calls.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::size_t fingerprint_bytes = 16;
constexpr std::size_t short_fingerprint_digits = 8;

static_assert(Identity::seed_bytes == crypto_sign_SEEDBYTES);
static_assert(Identity::seed_bytes == crypto_kdf_KEYBYTES);

}  // namespace

Identity::Identity() : Identity(random_bytes(seed_bytes)) {}

Identity::Identity(std::string_view seed)
    : public_key_(crypto_sign_PUBLICKEYBYTES, '\0'), secret_key_(crypto_sign_SECRETKEYBYTES, '\0') {
    assert(seed.size() == seed_bytes);
    start_sodium();
    crypto_sign_seed_keypair(writable_bytes(public_key_), writable_bytes(secret_key_), unsigned_bytes(seed));
}

Identity Identity::relative(int number) const {
    if (number == 0) {
        return *this;
    }
    std::string own_seed(seed_bytes, '\0');
    crypto_sign_ed25519_sk_to_seed(writable_bytes(own_seed), unsigned_bytes(secret_key_));
    std::string seed(seed_bytes, '\0');
    crypto_kdf_derive_from_key(writable_bytes(seed), seed.size(), number, "relative", unsigned_bytes(own_seed));
    return Identity(seed);
}

std::string Identity::fingerprint() const {
    return fingerprint_of(public_key_);
}

std::string Identity::sign(std::string_view bytes) const {
    std::string signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(writable_bytes(signature), nullptr, unsigned_bytes(bytes), bytes.size(),
                         unsigned_bytes(secret_key_));
    return signature;
}

bool is_signature(std::string_view signature, std::string_view bytes, std::string_view public_key) {
    start_sodium();
    return signature.size() == crypto_sign_BYTES && public_key.size() == crypto_sign_PUBLICKEYBYTES &&
           crypto_sign_verify_detached(unsigned_bytes(signature), unsigned_bytes(bytes), bytes.size(),
                                       unsigned_bytes(public_key)) == 0;
}

std::string fingerprint_of(std::string_view public_key) {
    return hex_of(digest_of(public_key, fingerprint_bytes));
}

std::string short_fingerprint(std::string_view fingerprint) {
    return std::string(fingerprint.substr(0, short_fingerprint_digits));
}

std::optional<std::string> parse_fingerprint(std::string_view text) {
    const std::string bytes = bytes_of_hex(trimmed(text), fingerprint_bytes);
    return bytes.empty() ? std::nullopt : std::optional(hex_of(bytes));
}

std::string require_fingerprint(std::string_view text, std::string_view label) {
    if (const std::optional<std::string> fingerprint = parse_fingerprint(text)) {
        return *fingerprint;
    }
    throw InputError(fmt::format("{} must be a key's whole fingerprint, of {} hexadecimal digits, not {}", label,
                                 2 * fingerprint_bytes, in_quotes(text)));
}

std::uint64_t random_visit_number() {
    start_sodium();
    std::uint64_t number = 0;
    randombytes_buf(&number, sizeof number);
    return number | 1U;
}

}  // namespace breakwater
