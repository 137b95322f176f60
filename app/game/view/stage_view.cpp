#include "app/game/view/stage_view.h"

#include "app/game/view/backdrop.h"
#include "app/input/keyboard.h"
#include "resources/speech/announce.h"
#include "resources/speech/board_accessibility.h"

#include <QEvent>
#include <QKeyEvent>

namespace serpentine {

StageView::StageView(const Settings& settings, Backdrop& backdrop, QWidget* parent)
    : QGraphicsView(parent), settings_(settings), backdrop_(backdrop) {
    installBoardAccessibility();
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    // Working out the exact region of many small items costs more than repainting around them.
    setViewportUpdateMode(BoundingRectViewportUpdate);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    // Otherwise the view would intercept files that are dropped on the window.
    setAcceptDrops(false);
    // A booster is aimed with no button held.
    viewport()->setMouseTracking(true);
}

void StageView::setStage(Stage* stage) {
    if (scene()) {
        disconnect(this->stage(), &Stage::announced, this, nullptr);
        disconnect(this->stage(), &Stage::positionDescribed, this, nullptr);
        disconnect(this->stage(), &Stage::cursorMoved, this, nullptr);
    }
    setScene(stage);
    setAccessibleName(tr("Board"));
    if (!stage)
        return;
    connect(stage, &Stage::announced, this, [this](const QString& text) { announce(*this, text); });
    connect(stage, &Stage::positionDescribed, this,
            [this](const QString& text) { announcePosition(*this, text); });
    connect(stage, &Stage::cursorMoved, this, [this] { announceCursor(*this); });
    arrangeStage();
}

const SpokenBoard* StageView::spokenBoard() const {
    return stage() && !stage()->isHidden() ? stage()->spokenBoard() : nullptr;
}

bool StageView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Escape && stage() && isInteractive() &&
            stage()->controls().holdsSomething()) {
            if (event->type() == QEvent::KeyPress)
                stage()->handle({Intent::Type::Back});
            event->accept();
            return true;
        }
        if (event->type() == QEvent::KeyPress ? skipsFinale(key) && stage()->skipFinale()
                                              : skipsFinale(key) || steers(key)) {
            event->accept();
            return true;
        }
    }
    const bool handled = QGraphicsView::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::Show)
        arrangeStage();
    else if (type == QEvent::LanguageChange)
        setAccessibleName(tr("Board"));
    else if (type == QEvent::FocusOut)
        Q_EMIT focusLost();
    else if (type == QEvent::FocusIn) // After Qt has reported the board as a whole.
        QMetaObject::invokeMethod(this, [this] { announceCursor(*this); }, Qt::QueuedConnection);
    return handled;
}

bool StageView::steers(const QKeyEvent& event) const {
    const auto intent = intentOf(event, settings_.keys());
    return intent && intent->type == Intent::Type::Move && stage() && isInteractive() &&
           intent->player < stage()->controls().steeringPlayers();
}

// The window's own shortcuts, such as Quit, still work in a finale.
bool StageView::skipsFinale(const QKeyEvent& event) const {
    return stage() && stage()->hasFinaleToSkip() && isInteractive() && !event.isAutoRepeat() &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                           Qt::MetaModifier);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    if (!stage() || !isInteractive() || !stage()->skipFinale())
        QGraphicsView::mousePressEvent(event);
}

void StageView::keyPressEvent(QKeyEvent* event) {
    const auto intent = intentOf(*event, settings_.keys());
    if (intent && stage() && isInteractive())
        stage()->handle(*intent);
}

void StageView::paintEvent(QPaintEvent* event) {
    // Qt 6.4 has no event for a move to a screen with another pixel ratio, and the scenery may
    // have shifted behind a view that has kept its size.
    if (placement() != arrangedFor_)
        arrangeStage();
    QGraphicsView::paintEvent(event);
}

void StageView::arrangeStage() {
    if (!stage() || !isVisible())
        return;
    arrangedFor_ = placement();
    stage()->arrange(backdrop_.surroundingsOf(*this));
}

std::tuple<QRect, QSize, qreal> StageView::placement() const {
    return {geometry(), backdrop_.size(), devicePixelRatio()};
}

} // namespace serpentine
