#include "server/web/both_transports.h"

#include <cassert>

namespace breakwater {

/// The ports take turns, so that a flood on one cannot use up all the events that a tick will take.
std::optional<NetEvent> BothTransports::poll(Seconds now) {
    while (!has_drained_game_ || !has_drained_web_) {
        is_webs_turn_ = has_drained_game_ || (!has_drained_web_ && !is_webs_turn_);
        if (std::optional<NetEvent> event = (is_webs_turn_ ? web_ : game_)->poll(now)) {
            assert(event->peer < first_web_peer);
            event->peer = static_cast<PeerId>(event->peer + (is_webs_turn_ ? first_web_peer : 0));
            return event;
        }
        (is_webs_turn_ ? has_drained_web_ : has_drained_game_) = true;
    }
    has_drained_game_ = has_drained_web_ = false;
    return std::nullopt;
}

void BothTransports::send(PeerId peer, Channel channel, Bytes message) {
    carrier_of(peer).send(peer % first_web_peer, channel, message);
}

void BothTransports::flush(Seconds now) {
    has_drained_game_ = has_drained_web_ = false;
    game_->flush(now);
    web_->flush(now);
}

void BothTransports::disconnect(PeerId peer) {
    carrier_of(peer).disconnect(peer % first_web_peer);
}

void BothTransports::linger(Seconds timeout) {
    game_->linger(timeout);
    web_->linger(timeout);
}

PeerStatus BothTransports::status(PeerId peer) const {
    return carrier_of(peer).status(peer % first_web_peer);
}

Traffic BothTransports::traffic() const {
    const Traffic game = game_->traffic();
    const Traffic web = web_->traffic();
    return {game.bytes_sent + web.bytes_sent, game.bytes_received + web.bytes_received};
}

}  // namespace breakwater
