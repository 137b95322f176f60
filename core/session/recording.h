#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

/// All that decides a game before its first input.
struct Setup {
    std::string game;     ///< "gems" or "snake".
    int rulesVersion = 1; ///< The version of that game's rules.
    std::string mode;
    std::uint64_t seed = 0;
    std::map<std::string, std::string> options; ///< Lower-case words that the mode understands.
    std::string board;                          ///< The starting board, as text in its own format.

    friend bool operator==(const Setup&, const Setup&) = default;

    std::string option(const std::string& key) const {
        const auto found = options.find(key);
        return found == options.end() ? std::string() : found->second;
    }
};

/// Something that one seat does. It does not own its name.
struct Action {
    int seat = 0;          ///< From 0.
    std::string_view name; ///< One lower-case word, such as "c3-c4".
};

/// As replays write it: "up" for the first seat, and "2-up" for the second.
inline std::string actionText(Action action) {
    return (action.seat == 0 ? "" : std::to_string(action.seat + 1) + '-').append(action.name);
}

inline Action parseAction(std::string_view text) {
    if (text.size() > 2 && text[0] >= '1' && text[0] <= '9' && text[1] == '-')
        return {text[0] - '1', text.substr(2)};
    return {0, text};
}

/// An action that was taken after `tick` ticks had run.
struct Input {
    std::int64_t tick = 0;
    std::string action;
    int seat = 0;

    friend bool operator==(const Input&, const Input&) = default;
};

/// A whole or unfinished game, and the result that it claims.
struct Recording {
    Setup setup;
    std::vector<Input> inputs;
    std::int64_t ticks = 0;
    std::int64_t score = 0;
    std::optional<std::uint64_t> checksum; ///< See Session::checksum.
    std::string player;
    /// Who has the second seat and those after it. A guest's name is empty.
    std::vector<std::string> partners;
    /// What each seat wore, from the first, as lower-case words such as "tiger cherries". It
    /// changes nothing in play, so words that the window does not know are kept and ignored.
    std::vector<std::string> looks;
    std::string pack; ///< In the result of a whole pack: its title.

    friend bool operator==(const Recording&, const Recording&) = default;
};

} // namespace serpentine
