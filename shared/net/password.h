// Joining by challenge and response, so that the password itself never travels.
#pragma once

#include <string>
#include <string_view>

namespace breakwater {

std::string random_challenge();
std::string password_proof(std::string_view password, std::string_view challenge);

/// Takes the same time however much of the proof is right.
bool proves_password(std::string_view proof, std::string_view password, std::string_view challenge);

}  // namespace breakwater
