#pragma once

#include "app/input/key_bindings.h"

#include <QLabel>

namespace serpentine {

/// A picture of one player's four steering keys, laid out as the arrow keys are. It is a label, so
/// that a screen reader finds their names.
class KeyCluster : public QLabel {
public:
    void showKeys(const KeyBindings& keys, int player);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize capSize() const;

    QStringList names_; ///< Up, left, down and right.
};

} // namespace serpentine
