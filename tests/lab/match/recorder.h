#pragma once

#include "server/core/server.h"
#include "shared/replay/replay_writer.h"

namespace breakwater::lab {

/// Records a server in virtual time, for as long as this lives.
class Recorder final : public MatchObserver {
public:
    Recorder(Server& server, const std::string& path) : server_(&server), writer_(path, {.wait_for_disk = true}) {
        server_->set_observer(this);
    }
    ~Recorder() override { server_->set_observer(nullptr); }

    void on_match(const GameMap& map, const Simulation& simulation, std::string_view mode) override {
        writer_.on_match(map, simulation, mode);
    }
    void on_tick(const Simulation& simulation, std::span<const Input> inputs,
                 std::span<const Command> commands) override {
        writer_.on_tick(simulation, inputs, commands);
    }
    void on_tuning(const Tuning& /*tuning*/) override { writer_.on_tuning(); }
    void on_player(const RosterEntry& player) override { writer_.on_player(player); }
    void on_chat(const ChatLine& line) override { writer_.on_chat(line); }

private:
    Server* server_;
    ReplayWriter writer_;
};

}  // namespace breakwater::lab
