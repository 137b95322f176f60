#pragma once

#include "core/base/field_reader.h"
#include "core/session/recording.h"

/// What the games share in checking a Setup.
namespace serpentine {

/// A setup's "game", its "mode" and its options. It must not outlive the setup.
FieldReader fieldsOf(const Setup& setup);

/// Refuses a setup whose version of the rules is not from `oldest` to `newest`.
std::optional<Fault> versionFault(const Setup& setup, int oldest, int newest);

/// Refuses a board that is not the one of its mode: a recording on an easier board would otherwise
/// pass as a standard game.
Fault foreignBoardFault(const Setup& setup);

} // namespace serpentine
