#include "client/prediction/input_sender.h"

#include "client/prediction/predictor.h"
#include "shared/net/packing.h"

namespace breakwater {

void InputSender::add(Tick tick, const Input& input) {
    first_tick_ = tick == last_tick_ + 1 ? first_tick_ : tick;
    last_tick_ = tick;
    inputs_[tick % inputs_.size()] = input;
}

std::size_t InputSender::send(Tick newest_at_server, Tick newest_snapshot, const Predictor* predictor) {
    packet_.header.newest_tick = static_cast<std::uint16_t>(last_tick_);
    packet_.header.acknowledged = static_cast<std::uint16_t>(newest_snapshot);
    packet_.inputs.clear();
    const Tick first =
        std::max({first_tick_, newest_at_server + 1, last_tick_ + 1 - static_cast<Tick>(inputs_.size())});
    for (Tick tick = first; tick <= last_tick_; ++tick) {
        const std::uint32_t hash = predictor != nullptr ? predictor->hash_at(tick) : 0;
        packet_.inputs.push_back(pack(inputs_[tick % inputs_.size()], static_cast<std::uint16_t>(hash)));
    }
    const Bytes bytes = encode(packet_);
    transport_.send(server_, Channel::state, bytes);
    return bytes.size();
}

}  // namespace breakwater
