#pragma once

#include "app/play/stage.h"

#include <QGraphicsView>

namespace serpentine {

/// The one view in which every game and replay appears.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    explicit StageView(const Settings& settings, QWidget* parent = nullptr);

    void setStage(Stage* stage);
    Stage* stage() const { return qobject_cast<Stage*>(scene()); }

Q_SIGNALS:
    void focusLost();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool steers(const QKeyEvent& event) const;
    void arrangeStage();

    const Settings& settings_;
    qreal arrangedRatio_ = 0;
};

} // namespace serpentine
