#pragma once

#include "app/game/catalogue/catalogue.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace serpentine {

/// Asks for a seed, and for the mode to play it in.
class SeedDialog : public QDialog {
    Q_OBJECT

public:
    /// With `hasGame`, the game in progress is the first choice.
    SeedDialog(const Catalogue& catalogue, bool hasGame, QWidget* parent);

    std::uint64_t seed() const;
    /// The names of the game and the mode; empty for the game in progress.
    QStringList mode() const;

private:
    QComboBox* modes_;
    QLineEdit* seed_;
};

} // namespace serpentine
