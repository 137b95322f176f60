#include "resources/theme/floating.h"

#include "resources/theme/controls.h"
#include "resources/theme/drawing.h"

#include <QBitmap>
#include <QDialog>
#include <QEvent>
#include <QPointer>
#include <QScreen>
#include <QWindow>

namespace serpentine {

namespace {

class Dimmer : public QWidget {
public:
    explicit Dimmer(QWidget& window) : QWidget(&window) {
        setObjectName("dimmer");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const bool stark = Theme::of(palette()).isHighContrast();
        QPainter(this).fillRect(rect(), withAlpha(stark ? QColor(Qt::black) : ink, 0.62));
    }
};

/// Keeps a dialog cut out, in the middle of its window, and a Dimmer between the two.
class Floating : public QObject {
    Q_OBJECT

public:
    explicit Floating(QDialog& dialog) : QObject(&dialog), dialog_(dialog) {
        dialog.installEventFilter(this);
    }
    ~Floating() override { delete dimmer_; }
    Q_DISABLE_COPY_MOVE(Floating)

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        const bool own = watched == &dialog_;
        if (own && dialog_.isVisible() &&
            (type == QEvent::Show || type == QEvent::Resize || type == QEvent::PaletteChange ||
             type == QEvent::WindowTitleChange))
            dialog_.setMask(regionCovered(dialog_, controls::paintDialog));
        if (own && type == QEvent::Show)
            dim();
        else if (own && type == QEvent::Hide)
            delete dimmer_;
        else if (type == QEvent::Resize || (!own && type == QEvent::Move))
            place();
        return false;
    }

private:
    void dim() {
        if (dimmer_ || !dialog_.parentWidget())
            return;
        QWidget& window = *dialog_.parentWidget()->window();
        window.installEventFilter(this);
        dimmer_ = new Dimmer(window);
        place();
        dimmer_->show();
    }

    void place() {
        if (!dimmer_)
            return;
        const QWidget& window = *dimmer_->parentWidget();
        dimmer_->setGeometry(window.rect());
        QRect area = dialog_.rect();
        area.moveCenter(window.geometry().center());
        // It has no title bar by which to drag it back onto the screen.
        const QRect room = window.screen()->availableGeometry();
        dialog_.move(std::max(std::min(area.x(), room.right() + 1 - area.width()), room.x()),
                     std::max(std::min(area.y(), room.bottom() + 1 - area.height()), room.y()));
    }

    QDialog& dialog_;
    QPointer<QWidget> dimmer_;
};

} // namespace

QRegion regionCovered(const QWidget& window, void (*paint)(QPainter&, const QWidget&)) {
    if (window.size().isEmpty())
        return {};
    QImage shape(window.size(), QImage::Format_ARGB32_Premultiplied);
    shape.fill(Qt::transparent);
    QPainter painter(&shape);
    paint(painter, window);
    painter.end();
    return QBitmap::fromImage(shape.createAlphaMask());
}

void floatOverItsWindow(QDialog& dialog) {
    if (dialog.findChild<Floating*>(QString(), Qt::FindDirectChildrenOnly))
        return;
    // A dialog is polished while it is being shown, and setWindowFlags would hide it again.
    dialog.overrideWindowFlags(dialog.windowFlags() | Qt::FramelessWindowHint);
    if (QWindow* handle = dialog.windowHandle())
        handle->setFlag(Qt::FramelessWindowHint);
    new Floating(dialog);
}

} // namespace serpentine

#include "floating.moc"
