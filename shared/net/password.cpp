#include "shared/net/password.h"

#include <array>

#include "shared/net/sodium_calls.h"

namespace breakwater {
namespace {

constexpr std::size_t challenge_bytes = 32;

}  // namespace

std::string random_challenge() {
    return random_bytes(challenge_bytes);
}

std::string password_proof(std::string_view password, std::string_view challenge) {
    start_sodium();
    std::array<unsigned char, crypto_auth_KEYBYTES> key{};
    crypto_generichash(key.data(), key.size(), unsigned_bytes(password), password.size(), nullptr, 0);
    std::string proof(crypto_auth_BYTES, '\0');
    crypto_auth(writable_bytes(proof), unsigned_bytes(challenge), challenge.size(), key.data());
    return proof;
}

bool proves_password(std::string_view proof, std::string_view password, std::string_view challenge) {
    const std::string expected = password_proof(password, challenge);
    return proof.size() == expected.size() && sodium_memcmp(proof.data(), expected.data(), expected.size()) == 0;
}

}  // namespace breakwater
