// The little-endian integers and zero-terminated strings of Valve's protocols.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace breakwater {

template <std::unsigned_integral Integer>
void put_integer(std::string& bytes, Integer value) {
    for (std::size_t index = 0; index < sizeof value; ++index) {
        bytes += static_cast<char>(value >> (8 * index));
    }
}

inline void put_string(std::string& bytes, std::string_view text) {
    bytes.append(text.substr(0, text.find('\0'))).push_back('\0');
}

/// Reads fields in turn. Past the end it gives zeros and empty strings, so a caller checks overran() only once.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    template <std::unsigned_integral Integer>
    Integer integer() {
        Integer value = 0;
        const std::string_view bytes = take(sizeof value);
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            value |= static_cast<Integer>(Integer{static_cast<unsigned char>(bytes[index])} << (8 * index));
        }
        return value;
    }

    std::string_view string() {
        const std::string_view text = take(rest_.find('\0'));
        take(1);
        return text;
    }

    std::string_view take(std::size_t count) {
        overran_ = overran_ || count > rest_.size();
        const std::string_view taken = rest_.substr(0, overran_ ? 0 : count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    [[nodiscard]] std::size_t remaining() const { return rest_.size(); }
    [[nodiscard]] bool overran() const { return overran_; }

private:
    std::string_view rest_;
    bool overran_ = false;
};

}  // namespace breakwater
