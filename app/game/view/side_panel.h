#pragma once

#include "app/game/stage/status.h"

#include <QWidget>

namespace serpentine {

/// The name of the game on a ribbon, over its figures as pictures. It is as high as they need, and
/// shrinks them if it is not given that much.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setHeading(const QString& title, const QString& subtitle);
    void setStatus(const Status& status);
    const Status& status() const { return status_; }

    /// Where a goal's icon is, in the parent's coordinates, and the icon.
    std::optional<std::pair<QRectF, QPixmap>> goalIcon(const QString& id) const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Places {
        friend bool operator==(const Places&, const Places&) = default;
        QList<QRectF> readouts; ///< In the order of the status.
        QList<QRectF> contenders;
        QRectF subtitle;
        QRectF well;
        QRectF stars;
        qreal bottom = 0;
    };

    /// `unit` is the size of a pixel of the design.
    Places placesAt(qreal unit) const;
    void layOut();
    void paintBackground(QPainter& painter) const;
    void describe();

    QString title_;
    QString subtitle_;
    Status status_;
    Places places_;
    QPixmap background_;
};

} // namespace serpentine
