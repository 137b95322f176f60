#pragma once

#include "app/screens/help/help_page.h"

namespace serpentine {

HelpPage::Section togetherHelp();

} // namespace serpentine
