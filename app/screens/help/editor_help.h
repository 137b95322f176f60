#pragma once

#include "app/screens/help/help_page.h"

namespace serpentine {

/// Making boards, and passing them on.
HelpPage::Section editorHelp();

} // namespace serpentine
