#pragma once

#include "app/game/stage/stage.h"

#include <QGraphicsView>

namespace serpentine {

class Backdrop;

/// The one view in which every game and replay appears.
class StageView : public QGraphicsView, public SpokenView {
    Q_OBJECT

public:
    StageView(const Settings& settings, Backdrop& backdrop, QWidget* parent);

    void setStage(Stage* stage);
    Stage* stage() const { return qobject_cast<Stage*>(scene()); }
    const SpokenBoard* spokenBoard() const override;

Q_SIGNALS:
    void focusLost();

protected:
    bool event(QEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool steers(const QKeyEvent& event) const;
    bool skipsFinale(const QKeyEvent& event) const;
    void arrangeStage();
    std::tuple<QRect, QSize, qreal> placement() const;

    const Settings& settings_;
    Backdrop& backdrop_;
    /// What the stage was laid out for: the view's place, the backdrop's size and the pixel ratio.
    std::tuple<QRect, QSize, qreal> arrangedFor_;
};

} // namespace serpentine
