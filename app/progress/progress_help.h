#pragma once

#include "app/pages/help_page.h"

namespace serpentine {

HelpPage::Section progressHelp();

} // namespace serpentine
