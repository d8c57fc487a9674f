#include "shared/net/password.h"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace breakwater {
namespace {

constexpr std::size_t challenge_bytes = 32;

void start_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium could not start, so passwords cannot be checked");
    }
}

const unsigned char* unsigned_bytes(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

std::string random_challenge() {
    start_sodium();
    std::string challenge(challenge_bytes, '\0');
    randombytes_buf(challenge.data(), challenge.size());
    return challenge;
}

std::string password_proof(std::string_view password, std::string_view challenge) {
    start_sodium();
    std::array<unsigned char, crypto_auth_KEYBYTES> key{};
    crypto_generichash(key.data(), key.size(), unsigned_bytes(password), password.size(), nullptr, 0);
    std::string proof(crypto_auth_BYTES, '\0');
    crypto_auth(reinterpret_cast<unsigned char*>(proof.data()), unsigned_bytes(challenge), challenge.size(),
                key.data());
    return proof;
}

bool proves_password(std::string_view proof, std::string_view password, std::string_view challenge) {
    const std::string expected = password_proof(password, challenge);
    return proof.size() == expected.size() && sodium_memcmp(proof.data(), expected.data(), expected.size()) == 0;
}

}  // namespace breakwater
