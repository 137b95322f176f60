#pragma once

#include <QFrame>

namespace serpentine {

/// A gold frame around a backing on which the theme's text can be read. Its contents margins keep
/// a layout inside the frame, and follow the font.
class Panel : public QFrame {
public:
    explicit Panel(QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int frameWidth() const { return fontMetrics().height() * 2 / 5; }
    void fitMargins();
};

} // namespace serpentine
