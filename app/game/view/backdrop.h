#pragma once

#include "app/game/stage/surroundings.h"
#include "app/ui/early_picture.h"
#include "resources/jobs/background_job.h"

#include <QImage>
#include <QPointer>
#include <QStackedWidget>

#include <optional>

namespace serpentine {

class GameLoop;

/// Holds the window's pages, with scenery behind them that is drawn once for each size.
class Backdrop : public QStackedWidget {
    Q_OBJECT

public:
    explicit Backdrop(QWidget* parent) : QStackedWidget(parent) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    /// Without scenery, the backdrop is the window's plain colour.
    void setScenery(const std::optional<Scenery>& scenery);
    /// Paints the scenery on another thread, and then fades it in over the present one.
    void fadeTo(const Scenery& scenery, GameLoop& loop);
    const std::optional<Scenery>& scenery() const { return scenery_; }
    /// Begins to paint the first picture on another thread, for a window that will have this size.
    void prepare(QSize size);

    /// Returns the surroundings of a child widget at its current position.
    Surroundings surroundingsOf(const QWidget& widget);
    /// Fades in the current page, except at launch. The page takes input during the fade.
    void fadePageIn(GameLoop& loop);

Q_SIGNALS:
    /// A step from one scenery to another. An opaque child must paint itself again.
    void faded(bool goesOn);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Veil;

    void paint(QPainter& painter, const QRectF& area, QPoint offset = {});
    void fadeIn(QPixmap picture, GameLoop& loop);
    /// Makes one picture of the two, as they look now.
    void stopFading();
    void dropPictures();

    std::optional<Scenery> scenery_;
    QPixmap picture_;
    EarlyPicture firstPicture_{QImage::Format_RGB32};
    Theme::Kind drawnIn_ = Theme::Kind::Dark;
    QPointer<QWidget> veil_;

    BackgroundJob painting_;
    QPixmap nextPicture_;
    qreal nextOpacity_ = 0;
    QPointer<QObject> fade_;

    bool isPainted_ = false;
};

} // namespace serpentine
