// Between libsodium's pointers and the strings that hold keys and proofs. For .cpp files only.
#pragma once

#include <sodium.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace breakwater {

inline void start_sodium() {
    static const int result = sodium_init();
    if (result < 0) {
        throw std::runtime_error("libsodium could not start, so there are no keys and no passwords");
    }
}

inline const unsigned char* unsigned_bytes(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline unsigned char* writable_bytes(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

inline std::string random_bytes(std::size_t count) {
    start_sodium();
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

/// BLAKE2b, of 16 to 64 bytes.
inline std::string digest_of(std::string_view bytes, std::size_t length) {
    start_sodium();
    std::string digest(length, '\0');
    crypto_generichash(writable_bytes(digest), digest.size(), unsigned_bytes(bytes), bytes.size(), nullptr, 0);
    return digest;
}

inline std::string hex_of(std::string_view bytes) {
    std::string hex(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(hex.data(), hex.size(), unsigned_bytes(bytes), bytes.size());
    hex.pop_back();
    return hex;
}

/// Empty unless `hex` is exactly `count` bytes.
inline std::string bytes_of_hex(std::string_view hex, std::size_t count) {
    std::string bytes(count, '\0');
    const bool is_whole = hex.size() == 2 * count && sodium_hex2bin(writable_bytes(bytes), count, hex.data(),
                                                                    hex.size(), nullptr, nullptr, nullptr) == 0;
    return is_whole ? bytes : "";
}

}  // namespace breakwater
