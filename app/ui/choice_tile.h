#pragma once

#include "resources/art/picture.h"

#include <QPushButton>

namespace serpentine {

/// One of several things to choose from: a picture over its name, on a card that stays lit while it
/// is checked. One that is disabled shows a lock.
class ChoiceTile : public QPushButton {
public:
    /// `name` is its object name.
    ChoiceTile(const QString& name, const QString& text, Picture picture, QWidget* parent);

    /// Puts a tick in its corner.
    void setDone(bool done);

protected:
    /// A click does not check it: its owner does, once the choice is made.
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Picture picture_;
    bool done_ = false;
};

} // namespace serpentine
