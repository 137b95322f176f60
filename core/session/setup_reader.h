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
Result<void> checkVersion(const Setup& setup, int oldest, int newest);

/// The version that a setup names, from its game's rulebook.
template <typename Rules>
Result<Rules> rulesNamedBy(const Setup& setup, std::span<const Rules> rulebook) {
    if (const auto valid = checkVersion(setup, 1, rulebook.back().version); !valid)
        return valid.error();
    return rulebook[setup.rulesVersion - 1];
}

/// Refuses a board that is not the one of its mode: a recording on an easier board would otherwise
/// pass as a standard game.
Fault foreignBoardFault(const Setup& setup);

} // namespace serpentine
