#include "editor/panels/picture_picker.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"
#include "resources/theme/typography.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>

namespace serpentine {
namespace {

class PictureButton : public QAbstractButton {
public:
    explicit PictureButton(const Property::Pictures::Option& option) : picture_(option.picture) {
        setText(option.name);
        setToolTip(option.help);
        setAccessibleDescription(option.help);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return QSize(4, 4) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isChecked() || hasFocus() || underMouse()) {
            painter.setBrush(isChecked() ? withAlpha(theme.accent, 0.25)
                                         : withAlpha(theme.text, 0.08));
            painter.setPen(isChecked() || hasFocus()
                               ? QPen(hasFocus() ? theme.text : theme.accent, 2)
                               : QPen(Qt::NoPen));
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
        }
        const int line = fontMetrics().height();
        const QRect art = rect().adjusted(4, 4, -4, -line - 2);
        if (art.isEmpty())
            return;
        painter.translate(art.topLeft());
        painter.setPen(Qt::NoPen);
        painter.setBrush(baked(art.size(), theme));
        painter.drawRoundedRect(QRectF({}, art.size()), 4, 4);
        painter.resetTransform();
        drawFitted(painter, QRectF(3, art.bottom() + 1, width() - 6, line), Qt::AlignCenter, text(),
                   sized(font(), 0.82), theme.text);
        if (isChecked())
            paintTick(painter, QRectF(width() - line - 1, 1, line, line), theme);
    }

private:
    static void paintTick(QPainter& painter, const QRectF& area, const Theme& theme) {
        const UnitSquare square(painter, area);
        painter.setBrush(theme.accent);
        painter.drawEllipse(QPointF(), 1, 1);
        painter.setPen(roundPen(theme.onAccent, 0.26));
        painter.drawPolyline(QPolygonF({{-0.45, 0.05}, {-0.12, 0.38}, {0.48, -0.32}}));
    }

    const QPixmap& baked(QSize size, const Theme& theme) {
        const qreal ratio = devicePixelRatio();
        if (baked_.size() != size * ratio || bakedFor_ != theme.kind) {
            bakedFor_ = theme.kind;
            baked_ = rasterised(
                size, ratio, [&](QPainter& to, const QRectF& area) { picture_(to, area, theme); },
                theme.onDark().raised);
        }
        return baked_;
    }

    Picture picture_;
    QPixmap baked_;
    Theme::Kind bakedFor_ = Theme::Kind::Dark;
};

} // namespace

PicturePicker::PicturePicker(const Property::Pictures& field) : buttons_(new QButtonGroup(this)) {
    constexpr int columns = 3;
    buttons_->setExclusive(!field.allowsSeveral);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int index = 0; const auto& option : field.options) {
        auto* button = new PictureButton(option);
        grid->addWidget(button, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
        buttons_->addButton(button, index++);
    }
    connect(buttons_, &QButtonGroup::idToggled, this, [this](int /*id*/, bool on) {
        if (on || !buttons_->exclusive())
            Q_EMIT valueChanged(value());
    });
}

int PicturePicker::value() const {
    if (buttons_->exclusive())
        return buttons_->checkedId();
    int bits = 0;
    for (QAbstractButton* button : buttons_->buttons())
        bits |= int{button->isChecked()} << buttons_->id(button);
    return bits;
}

void PicturePicker::setValue(int value) {
    const int bits = buttons_->exclusive() ? 1 << value : value;
    for (QAbstractButton* button : buttons_->buttons())
        button->setChecked((bits >> buttons_->id(button) & 1) != 0);
}

} // namespace serpentine
