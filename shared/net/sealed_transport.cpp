#include "shared/net/sealed_transport.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "shared/net/prefetch.h"
#include "shared/net/sodium_calls.h"

namespace breakwater {
namespace {

constexpr std::size_t tag_bytes = crypto_aead_chacha20poly1305_IETF_ABYTES;
constexpr std::size_t number_bytes = state_seal_bytes - tag_bytes;
static_assert(number_bytes == sizeof(std::uint16_t));

/// A snapshot or an input that this many later ones have overtaken is refused.
constexpr std::int64_t repeat_window = 64;

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES>;

/// The channel in 4 bytes and the number in 8, each with its low byte first.
Nonce nonce_of(Channel channel, std::uint64_t number) {
    Nonce nonce{static_cast<std::uint8_t>(channel)};
    for (std::size_t place = 0; place < sizeof number; ++place) {
        nonce[4 + place] = static_cast<std::uint8_t>(number >> (8 * place));
    }
    return nonce;
}

}  // namespace

void SealedTransport::seal(PeerId peer, const SessionKeys& keys) {
    assert(seal_of(peer) == nullptr);
    start_sodium();
    seals_.resize(std::max<std::size_t>(seals_.size(), peer + 1));
    seals_[peer] = Seal{keys};
}

std::optional<NetEvent> SealedTransport::poll(Seconds now) {
    if (cut_off_) {
        return NetEvent{NetEvent::Kind::disconnected, *std::exchange(cut_off_, std::nullopt)};
    }
    std::optional<NetEvent> event = inner_->poll(now);
    Seal* seal = event ? seal_of(event->peer) : nullptr;
    if (seal == nullptr || event->kind == NetEvent::Kind::disconnected) {
        return event;
    }
    if (event->kind == NetEvent::Kind::connected) {
        seals_[event->peer].reset();
        return event;
    }
    const bool is_reliable = event->channel != Channel::state;
    if (is_reliable ? open_reliable(*seal, event->channel, event->bytes) : open_state(*seal, event->bytes)) {
        event->bytes = opened_;
        return event;
    }
    if (is_reliable) {
        inner_->disconnect(event->peer);
        cut_off_ = event->peer;
    }
    return NetEvent{NetEvent::Kind::forged, event->peer, event->channel};
}

void SealedTransport::send(PeerId peer, Channel channel, Bytes message) {
    Seal* seal = seal_of(peer);
    if (seal == nullptr) {
        inner_->send(peer, channel, message);
        return;
    }
    prefetch(&seals_[(peer + 1) % seals_.size()]);  // A server sends to its peers in turn.
    const std::uint64_t number = seal->next_sent[static_cast<int>(channel)]++;
    // A reliable channel keeps its order, so there the number need not travel.
    const std::size_t start = channel == Channel::state ? number_bytes : 0;
    outgoing_.resize(start + message.size() + tag_bytes);
    for (std::size_t place = 0; place < start; ++place) {
        outgoing_[place] = static_cast<std::uint8_t>(number >> (8 * place));
    }
    crypto_aead_chacha20poly1305_ietf_encrypt(&outgoing_[start], nullptr, message.data(), message.size(), nullptr,
                                              0, nullptr, nonce_of(channel, number).data(),
                                              seal->keys.sending.data());
    inner_->send(peer, channel, outgoing_);
}

void SealedTransport::disconnect(PeerId peer) {
    if (cut_off_ == peer) {
        cut_off_.reset();
    } else {
        inner_->disconnect(peer);
    }
}

bool SealedTransport::redial() {
    cut_off_.reset();
    return inner_->redial();
}

SealedTransport::Seal* SealedTransport::seal_of(PeerId peer) {
    return peer < seals_.size() && seals_[peer] ? &*seals_[peer] : nullptr;
}

bool SealedTransport::open_state(Seal& seal, Bytes sealed) {
    if (sealed.size() < number_bytes) {
        return false;
    }
    // Only the number's low 16 bits travel, so take the nearest that ends in them. A wrong guess fails the tag.
    std::uint64_t& next = seal.next_received[static_cast<int>(Channel::state)];
    const std::int64_t ahead = static_cast<std::int16_t>((sealed[0] | sealed[1] << 8U) - next);
    const bool is_fresh = ahead >= 0 || (-ahead <= repeat_window && (seal.seen >> (-ahead - 1) & 1U) == 0);
    if (!is_fresh || !decrypt(seal, Channel::state, next + ahead, sealed.subspan(number_bytes))) {
        return false;
    }
    if (ahead < 0) {
        seal.seen |= std::uint64_t{1} << (-ahead - 1);
    } else {
        seal.seen = (ahead + 1 < repeat_window ? seal.seen << (ahead + 1) : 0) | 1U;
        next += ahead + 1;
    }
    return true;
}

bool SealedTransport::open_reliable(Seal& seal, Channel channel, Bytes sealed) {
    return decrypt(seal, channel, seal.next_received[static_cast<int>(channel)]++, sealed);
}

bool SealedTransport::decrypt(const Seal& seal, Channel channel, std::uint64_t number, Bytes sealed) {
    if (sealed.size() < tag_bytes) {
        return false;
    }
    opened_.resize(sealed.size() - tag_bytes);
    return crypto_aead_chacha20poly1305_ietf_decrypt(opened_.data(), nullptr, nullptr, sealed.data(), sealed.size(),
                                                     nullptr, 0, nonce_of(channel, number).data(),
                                                     seal.keys.receiving.data()) == 0;
}

}  // namespace breakwater
