#pragma once

#include "core/net/messages.h"

namespace serpentine::net {

/// A message that breaks a limit of the protocol is written as it is, and refused when it is read.
std::string encode(const Message& message);

/// Nothing unless the bytes are exactly one message, with every value within its limits.
std::optional<Message> decode(std::string_view bytes);

} // namespace serpentine::net
