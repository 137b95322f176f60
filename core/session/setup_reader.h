#pragma once

#include "core/base/field_reader.h"
#include "core/base/result.h"
#include "core/session/recording.h"

#include <array>

/// What the games share in checking a Setup.
namespace serpentine {

/// A setup's "game", its "mode" and its options. It must not outlive the setup.
FieldReader fieldsOf(const Setup& setup);

/// Refuses a setup whose version of the rules is not from `oldest` to `newest`.
std::optional<Fault> versionFault(const Setup& setup, int oldest, int newest);

/// The version that a setup names, from its game's rulebook.
template <typename Rules, std::size_t Count>
Result<Rules> rulesNamedBy(const Setup& setup, const std::array<Rules, Count>& rulebook) {
    if (const auto fault = versionFault(setup, 1, rulebook.back().version))
        return *fault;
    return rulebook[setup.rules - 1];
}

/// Refuses a board that is not the one of its mode: a recording on an easier board would otherwise
/// pass as a standard game.
Fault foreignBoardFault(const Setup& setup);

} // namespace serpentine
