#pragma once

#include "app/game/stage/status.h"

#include <QWidget>

namespace serpentine {

struct Theme;

/// The name of the game, its figures and a note, painted at any scale beside the board.
class SidePanel : public QWidget {
public:
    using QWidget::QWidget;

    void setHeading(const QString& title, const QString& subtitle);
    void setStatus(const Status& status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where each readout goes, and after them the note.
    QList<QRectF> rows() const;
    qreal unit() const;
    void paintCard(QPainter& painter, const QRectF& area, const Readout& readout,
                   const Theme& theme) const;
    void paintRow(QPainter& painter, const QRectF& area, const Readout& readout,
                  const Theme& theme) const;

    QString title_;
    QString subtitle_;
    Status status_;
};

} // namespace serpentine
