#pragma once

#include "app/settings/settings.h"

#include <QComboBox>

namespace serpentine {

/// Shows a choice, and stays in step with the settings both ways.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox(const Choice& choice, Settings& settings, QWidget* parent = nullptr);
};

} // namespace serpentine
