#pragma once

#include "app/game/catalogue/game_info.h"

#include <QWidget>

namespace serpentine {

/// One mode with its choices, each as a row of buttons, and Play.
class OptionsPage : public QWidget {
    Q_OBJECT

public:
    OptionsPage(const ModeInfo& mode, Settings& settings);

Q_SIGNALS:
    void playChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF at(qreal x, qreal y, qreal width, qreal height) const;
    /// The top of the first row of buttons, in pixels of the design.
    qreal rowsTop() const;

    ModeInfo mode_;
    QList<QList<QWidget*>> rows_;
    QWidget* play_;
};

} // namespace serpentine
