#pragma once

#include "app/screens/map/chapter_map.h"

#include <QPointer>

namespace serpentine {

class GameLoop;

/// Shows a part of a ChapterMap, and scrolls it by wheel and by dragging.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// With `isStill`, for Reduce Motion, it jumps where it would glide.
    MapView(const QList<Chapter>& chapters, const QList<BoardEntry>& entries, GameLoop& loop,
            bool isStill, QWidget* parent);

    ChapterMap& map() const { return *map_; }
    int chapterInView() const { return map_->land().regionAt(middle_); }

    /// Shows as much of a stop's chapter as it can along with the stop and the next. A `place`
    /// between two stops gives a view between theirs.
    void jumpTo(qreal place);
    void glideTo(int stop);

Q_SIGNALS:
    void chapterChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        qreal x = 0;      ///< On the screen.
        quint64 time = 0; ///< In milliseconds.
        qreal speed = 0;  ///< In pixels a millisecond.
        bool hasBegun = false;
    };

    qreal middleFor(int stop) const;
    bool cutsAStop(qreal middle) const;
    qreal withinMap(qreal middle) const;
    void setMiddle(qreal middle);
    void glide(qreal middle);
    bool followDrag(const QMouseEvent& event);

    GameLoop& loop_;
    bool isStill_;
    ChapterMap* map_;
    qreal middle_ = 0; ///< In the land's units, like `goal_`.
    qreal goal_ = 0;   ///< Where the last glide ends.
    qreal place_ = 0;  ///< What a new size keeps in view.
    QPointer<QObject> glide_;
    Drag drag_;
};

} // namespace serpentine
