#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

/// The numbers of the protocol, which docs/reference/network.md explains.
namespace serpentine::net {

using Time = std::chrono::microseconds;

/// Raise it when a message, the rules of a match or the digest of a state changes.
inline constexpr int protocolVersion = 1;

inline constexpr int mostMembers = 16;
inline constexpr int mostKnocks = 4;
inline constexpr int mostSeats = 6;
inline constexpr int mostPeopleAtAComputer = 4;
inline constexpr std::size_t passBytes = 16;
inline constexpr std::size_t longestName = 160;
inline constexpr std::size_t longestBoard = std::size_t{96} << 10;
inline constexpr std::size_t longestGuestMessage = std::size_t{128} << 10;
inline constexpr std::size_t longestHostMessage = std::size_t{1} << 20;
inline constexpr std::size_t mostTurnsInFlight = 32;
inline constexpr std::size_t mostInputsInAPulse = 256;
inline constexpr std::int64_t mostTicksInAPulse = 2'000;
/// A match is stopped at either of these, which takes hours.
inline constexpr std::int64_t mostTicks = 200'000;
inline constexpr std::size_t mostInputs = 200'000;

/// During a match, each side sends at least this often.
inline constexpr Time heartbeat = std::chrono::milliseconds(100);
/// A bot takes the seats of a guest who has been silent for so long.
inline constexpr Time patience = std::chrono::seconds(3);
/// How long a guest that has lost its host tries to get back.
inline constexpr Time timeToComeBack = std::chrono::seconds(20);
/// How long a guest may wait to be let in.
inline constexpr Time timeToBeLetIn = std::chrono::seconds(60);

} // namespace serpentine::net
