// The functions of libsodium, zstd and the log that the client calls. No distribution packages those libraries for
// Emscripten, so page/libraries.ts does the work with their npm packages.
#include <emscripten/console.h>
#include <sodium.h>
#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <string>

#include "client/web/glue/values.h"
#include "shared/os/log.h"

namespace breakwater {

void log_info(std::string_view message) {
    emscripten_console_log(std::string(message).c_str());
}

void log_warning(std::string_view message) {
    emscripten_console_warn(std::string(message).c_str());
}

}  // namespace breakwater

namespace {

using breakwater::web::copy_into;
using breakwater::web::length_of;
using breakwater::web::Value;

using Length = unsigned long long;

Value bytes(const void* data, Length count) {
    return data == nullptr
               ? Value::null()
               : breakwater::web::view_of(static_cast<const std::uint8_t*>(data), static_cast<std::size_t>(count));
}

/// What the function of that name in libsodium-wrappers returns, or null if it fails.
Value sodium(const char* name, const auto&... arguments) {
    return Value::module_property("libraries").call<Value>("sodium", Value(name), arguments...);
}

/// Returns libsodium's code for success or failure.
int deliver(const Value& result, void* place) {
    if (result.isNull()) {
        return -1;
    }
    copy_into(static_cast<std::uint8_t*>(place), result);
    return 0;
}

int deliver_pair(const Value& result, const char* first, void* first_place, const char* second,
                 void* second_place) {
    return result.isNull() ? -1 : deliver(result[first], first_place) + deliver(result[second], second_place);
}

}  // namespace

// The page has waited for the library before it starts the program.
int sodium_init() {
    return 0;
}

void randombytes_buf(void* place, std::size_t count) {
    deliver(sodium("randombytes_buf", count), place);
}

int sodium_memcmp(const void* one, const void* other, std::size_t count) {
    return sodium("memcmp", bytes(one, count), bytes(other, count)).isTrue() ? 0 : -1;
}

char* sodium_bin2hex(char* hex, std::size_t room, const unsigned char* data, std::size_t count) {
    hex[sodium("to_hex", bytes(data, count)).as<std::string>().copy(hex, room - 1)] = '\0';
    return hex;
}

int crypto_generichash(unsigned char* hash, std::size_t size, const unsigned char* data, Length count,
                       const unsigned char* key, std::size_t key_size) {
    return deliver(sodium("crypto_generichash", size, bytes(data, count), bytes(key, key_size)), hash);
}

int crypto_auth(unsigned char* tag, const unsigned char* data, Length count, const unsigned char* key) {
    return deliver(sodium("crypto_auth", bytes(data, count), bytes(key, crypto_auth_KEYBYTES)), tag);
}

int crypto_kdf_derive_from_key(unsigned char* derived, std::size_t size, std::uint64_t number,
                               const char context[crypto_kdf_CONTEXTBYTES],
                               const unsigned char key[crypto_kdf_KEYBYTES]) {
    return deliver(sodium("crypto_kdf_derive_from_key", size, static_cast<double>(number),
                          std::string(context, crypto_kdf_CONTEXTBYTES), bytes(key, crypto_kdf_KEYBYTES)),
                   derived);
}

int crypto_kx_keypair(unsigned char* key, unsigned char* secret) {
    return deliver_pair(sodium("crypto_kx_keypair"), "publicKey", key, "privateKey", secret);
}

int crypto_kx_client_session_keys(unsigned char* receiving, unsigned char* sending, const unsigned char* own,
                                  const unsigned char* secret, const unsigned char* other) {
    return deliver_pair(sodium("crypto_kx_client_session_keys", bytes(own, crypto_kx_PUBLICKEYBYTES),
                               bytes(secret, crypto_kx_SECRETKEYBYTES), bytes(other, crypto_kx_PUBLICKEYBYTES)),
                        "sharedRx", receiving, "sharedTx", sending);
}

int crypto_sign_seed_keypair(unsigned char* key, unsigned char* secret, const unsigned char* seed) {
    return deliver_pair(sodium("crypto_sign_seed_keypair", bytes(seed, crypto_sign_SEEDBYTES)), "publicKey", key,
                        "privateKey", secret);
}

// The npm package leaves this out. A secret key is its seed, and then the public key.
int crypto_sign_ed25519_sk_to_seed(unsigned char* seed, const unsigned char* secret) {
    std::copy_n(secret, crypto_sign_SEEDBYTES, seed);
    return 0;
}

int crypto_sign_detached(unsigned char* signature, Length* /*size*/, const unsigned char* data, Length count,
                         const unsigned char* secret) {
    return deliver(sodium("crypto_sign_detached", bytes(data, count), bytes(secret, crypto_sign_SECRETKEYBYTES)),
                   signature);
}

int crypto_sign_verify_detached(const unsigned char* signature, const unsigned char* data, Length count,
                                const unsigned char* key) {
    const Value verdict = sodium("crypto_sign_verify_detached", bytes(signature, crypto_sign_BYTES),
                                 bytes(data, count), bytes(key, crypto_sign_PUBLICKEYBYTES));
    return verdict.isTrue() ? 0 : -1;
}

int crypto_aead_chacha20poly1305_ietf_encrypt(unsigned char* sealed, Length* /*size*/, const unsigned char* data,
                                              Length count, const unsigned char* header, Length header_size,
                                              const unsigned char* /*unused*/, const unsigned char* nonce,
                                              const unsigned char* key) {
    return deliver(
        sodium("crypto_aead_chacha20poly1305_ietf_encrypt", bytes(data, count), bytes(header, header_size),
               Value::null(), bytes(nonce, crypto_aead_chacha20poly1305_IETF_NPUBBYTES),
               bytes(key, crypto_aead_chacha20poly1305_IETF_KEYBYTES)),
        sealed);
}

int crypto_aead_chacha20poly1305_ietf_decrypt(unsigned char* opened, Length* /*size*/, unsigned char* /*unused*/,
                                              const unsigned char* sealed, Length count,
                                              const unsigned char* header, Length header_size,
                                              const unsigned char* nonce, const unsigned char* key) {
    return deliver(sodium("crypto_aead_chacha20poly1305_ietf_decrypt", Value::null(), bytes(sealed, count),
                          bytes(header, header_size), bytes(nonce, crypto_aead_chacha20poly1305_IETF_NPUBBYTES),
                          bytes(key, crypto_aead_chacha20poly1305_IETF_KEYBYTES)),
                   opened);
}

std::size_t ZSTD_compressBound(std::size_t size) {
    return ZSTD_COMPRESSBOUND(size);
}

// fzstd does not tell a frame's size, and the caller must know it before it makes room. RFC 8878, 3.1.1.1.
Length ZSTD_getFrameContentSize(const void* frame, std::size_t count) {
    constexpr std::size_t descriptor_at = 4;
    const auto* header = static_cast<const std::uint8_t*>(frame);
    if (count <= descriptor_at) {
        return ZSTD_CONTENTSIZE_ERROR;
    }
    const unsigned descriptor = header[descriptor_at];
    const bool has_window = (descriptor & 0x20U) == 0;
    const std::size_t dictionary_bytes = (1U << (descriptor & 3U)) / 2;
    const std::size_t size_at = descriptor_at + 1 + (has_window ? 1 : 0) + dictionary_bytes;
    const std::size_t size_bytes = 1U << (descriptor >> 6U);
    if ((size_bytes == 1 && has_window) || count < size_at + size_bytes) {
        return ZSTD_CONTENTSIZE_ERROR;
    }
    Length size = 0;
    std::memcpy(&size, header + size_at, size_bytes);
    return size_bytes == 2 ? size + 256 : size;
}

std::size_t ZSTD_decompress(void* contents, std::size_t room, const void* frame, std::size_t count) {
    const Value result = Value::module_property("libraries").call<Value>("unzstd", bytes(frame, count), room);
    return deliver(result, contents) == 0 ? length_of(result) : SIZE_MAX;
}
