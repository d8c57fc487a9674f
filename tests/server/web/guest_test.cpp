#include "server/web/guest.h"

#include <gtest/gtest.h>

#include "shared/os/endpoint.h"

namespace breakwater {
namespace {

constexpr std::uint32_t the_proxy = loopback_address;

std::string forwarded_as(const std::string& list, std::uint32_t peer = the_proxy) {
    return address_text(guest_of({.headers = {{"x-forwarded-for", list}}}, peer, the_proxy).address);
}

TEST(Guests, OnlyTheProxysOwnEntryIsBelieved) {
    EXPECT_EQ(forwarded_as("192.0.2.7"), "192.0.2.7");
    EXPECT_EQ(forwarded_as("10.0.0.1, 192.0.2.7"), "192.0.2.7");
    EXPECT_EQ(forwarded_as("::FFFF:192.0.2.7"), "192.0.2.7");
    EXPECT_EQ(forwarded_as("192.0.2.7, unknown"), "127.0.0.1");
    EXPECT_EQ(forwarded_as("192.0.2.7", the_proxy + 1), "127.0.0.2");
}

TEST(Guests, AnIpv6NetworkIsOneAddress) {
    EXPECT_EQ(forwarded_as("2001:db8:0:1::1"), forwarded_as("2001:db8:0:1::ffff"));
    EXPECT_NE(forwarded_as("2001:db8:0:1::1"), forwarded_as("2001:db8:0:2::1"));
    EXPECT_TRUE(parse_address_range("240.0.0.0/4")->contains(*parse_address(forwarded_as("::1"))));
}

TEST(Guests, OnlyHttpsThroughTheProxyIsSecure) {
    const HttpRequest https{.headers = {{"origin", "https://a"}}};
    EXPECT_EQ(guest_of(https, the_proxy, the_proxy).carrier, Carrier::secure_web);
    EXPECT_EQ(guest_of(https, the_proxy, std::nullopt).carrier, Carrier::web);
    EXPECT_EQ(guest_of({.headers = {{"origin", "http://a"}}}, the_proxy, the_proxy).carrier, Carrier::web);
}

TEST(Guests, OriginMustMatchHost) {
    const auto passes = [](const std::string& origin, const std::string& host) {
        return is_from_own_page({.headers = {{"origin", origin}, {"host", host}}});
    };
    EXPECT_TRUE(passes("http://10.0.0.1:8080", "10.0.0.1:8080"));
    EXPECT_TRUE(passes("https://Game.example", "game.example"));
    EXPECT_TRUE(passes("https://game.example", "game.example:443"));
    EXPECT_TRUE(is_from_own_page({.headers = {{"host", "game.example"}}}));
    for (const char* origin : {"", "null", "http://10.0.0.1", "http://10.0.0.1:80801", "http://a.10.0.0.1:8080"}) {
        EXPECT_FALSE(passes(origin, "10.0.0.1:8080")) << origin;
    }
}

}  // namespace
}  // namespace breakwater
