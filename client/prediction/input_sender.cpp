#include "client/prediction/input_sender.h"

#include "shared/net/packing.h"
#include "shared/net/terse.h"

namespace breakwater {

void InputSender::add(Tick tick, const Input& input, std::uint32_t predicted_hash) {
    first_tick_ = tick == last_tick_ + 1 ? first_tick_ : tick;
    last_tick_ = tick;
    last_ = input;
    inputs_[static_cast<std::size_t>(tick % std::ssize(inputs_))] =
        pack(input, static_cast<std::uint16_t>(predicted_hash));
}

std::size_t InputSender::send(Tick newest_snapshot) {
    packet_.header.newest_tick = static_cast<std::uint16_t>(last_tick_);
    packet_.header.acknowledged = static_cast<std::uint16_t>(newest_snapshot);
    packet_.inputs.clear();
    const Tick first =
        std::max({first_tick_, newest_at_server_ + 1, last_tick_ + 1 - static_cast<Tick>(inputs_.size())});
    for (Tick tick = first; tick <= last_tick_; ++tick) {
        packet_.inputs.push_back(inputs_[static_cast<std::size_t>(tick % std::ssize(inputs_))]);
    }
    const Bytes bytes = simulates_ ? encode_terse(packet_) : encode(packet_);
    transport_.send(server_, Channel::state, bytes);
    return bytes.size();
}

}  // namespace breakwater
