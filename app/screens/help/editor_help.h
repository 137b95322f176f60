#pragma once

#include "app/screens/help/help_page.h"

namespace serpentine {

/// The help section on making and sharing boards.
HelpPage::Section editorHelp();

} // namespace serpentine
