#include "shared/os/endpoint.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shared/text/input_error.h"

namespace breakwater {
namespace {

TEST(Endpoint, LocalhostIsIpv4WhateverResolvesFirst) {
    EXPECT_EQ(to_string(resolve_endpoint("localhost", 27015)), "127.0.0.1:27015");
    EXPECT_EQ(to_string(resolve_endpoint(" 192.0.2.7:80 ", 27015)), "192.0.2.7:80");
}

TEST(Endpoint, ANameThatDoesNotResolveIsNamed) {
    // An empty label cannot be put in a query, so no name server is asked.
    EXPECT_THAT([] { resolve_endpoint("no..such:80", 27015); },
                ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("'no..such'")));
}

TEST(Endpoint, ABadPortOrHostIsBadUsage) {
    for (const char* text :
         {"localhost:", "localhost:0", "localhost:65536", "localhost:8o", ":80", "", "[::1]:80"}) {
        EXPECT_THROW(resolve_endpoint(text, 27015), InputError) << text;
    }
}

TEST(Endpoint, AnAddressIsFourNumbers) {
    EXPECT_EQ(parse_address("1.2.3.4"), 0x01020304U);
    for (const char* text : {"1.2.3", "1.2.3.256", "1.2.3.4:5", "localhost", ""}) {
        EXPECT_FALSE(parse_address(text)) << text;
    }
}

TEST(Endpoint, PlayersJoinAtEveryInterfaceOrAtTheBoundOne) {
    const Endpoint loopback{loopback_address, 9};
    EXPECT_EQ(join_addresses(loopback), std::vector{loopback});
    EXPECT_TRUE(is_loopback(join_addresses({any_address, 9}).back().address));
}

}  // namespace
}  // namespace breakwater
