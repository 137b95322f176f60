#pragma once

#include "resources/art/mascot.h"

#include <QMap>
#include <QPointer>
#include <QWidget>

namespace serpentine {

class GameLoop;

/// The mascot beside the board. It watches the play, frets when little is left, and cheers.
class MascotView : public QWidget {
public:
    MascotView(GameLoop& loop, QWidget* parent);

    void setWorried(bool worried);
    /// It beams for a moment, and hops unless it must keep `still`.
    void cheer(bool still);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void pose(bool cheering, int lift);

    GameLoop& loop_;
    QPointer<QObject> cheer_;
    QMap<Mascot::Mood, QPixmap> pictures_;
    int lift_ = 0;
    bool worried_ = false;
    bool cheering_ = false;
};

} // namespace serpentine
