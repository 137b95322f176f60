#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace serpentine {

/// The names of a ranking's terms.
namespace ranked_by {
inline constexpr const char* board = "board"; ///< Its fingerprint.
inline constexpr const char* bots = "bots";
inline constexpr const char* colours = "colours";
inline constexpr const char* contest = "contest";
inline constexpr const char* day = "day";     ///< A daily seed.
inline constexpr const char* fruit = "fruit"; ///< How many are out at a time.
inline constexpr const char* people = "people";
inline constexpr const char* rounds = "rounds";
inline constexpr const char* size = "size"; ///< Such as "24x16".
inline constexpr const char* speed = "speed";
inline constexpr const char* strength = "strength";
inline constexpr const char* variants = "variants"; ///< Such as "twin+fog".
} // namespace ranked_by

/// All that must be equal for the scores of two games to be compared.
struct Ranking {
    std::string game;
    std::string mode;
    int rulesVersion = 1;
    /// A value has no spaces or commas. A term that is added to a mode later must be left out at
    /// its default, so that the mode's tables go on.
    std::map<std::string, std::string> terms;

    friend bool operator==(const Ranking&, const Ranking&) = default;

    /// Empty if there is no such term.
    std::string term(const std::string& name) const;

    /// What the history stores beside the game and the mode, such as "rules=2 colours=7".
    std::string key() const;
    /// Nothing unless `key` would give this very text.
    static std::optional<Ranking> fromKey(std::string_view game, std::string_view mode,
                                          std::string_view key);
};

} // namespace serpentine
