#include "editor/panels/palette_panel.h"

#include "editor/panels/widgets.h"
#include "editor/tools/toolbox.h"
#include "resources/theme/system_keys.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

#include <algorithm>
#include <optional>

namespace serpentine {
namespace {

class SwatchButton : public QAbstractButton {
public:
    SwatchButton(const BoardKit& kit, const Toolbox& toolbox, int swatch)
        : kit_(kit), toolbox_(toolbox), swatch_(swatch) {
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard with the canvas.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ground = blended(theme.floorAlternate, theme.text, underMouse() ? 0.15 : 0);
        painter.setBrush(isChecked() ? blended(ground, theme.accent, 0.25) : ground);
        painter.setPen(isChecked() ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        // A swatch is dark in every theme, so the colour of text would not always show on it.
        if (hasFocus())
            painter.setPen(QPen(theme.onDark().gold, 4));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
        QRectF art(QPointF(), QSizeF(0.78, 0.78) * std::min(width(), height()));
        art.moveCenter(QRectF(rect()).center());
        kit_.display.paintSwatch(painter, art, {swatch_, toolbox_.pen().brush.amount}, theme);
    }

private:
    const BoardKit& kit_;
    const Toolbox& toolbox_;
    int swatch_;
};

/// The digit that shares its key with the sign that was typed, as 1 does with & in France.
std::optional<int> digitAbove(const QKeyEvent& event) {
    constexpr std::size_t numberOfOne = 2;
    const quint32 column = event.nativeScanCode() - system_keys::placeOf(numberOfOne);
    const bool isDigit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
    if (isDigit || event.nativeScanCode() == 0 || column > 9 || event.modifiers() != Qt::NoModifier)
        return std::nullopt;
    return (column + 1) % 10;
}

} // namespace

PalettePanel::PalettePanel(const Document& document, Toolbox& toolbox)
    : document_(document), toolbox_(toolbox), buttons_(new QButtonGroup(this)),
      grid_(new QGridLayout), name_(paragraph({}, "heading")), help_(paragraph({}, "quiet")),
      amount_(new QSpinBox) {
    setAccessibleName(tr("Palette"));
    amount_->setAccessibleName(tr("Number on the piece"));
    amount_->setToolTip(amount_->accessibleName());
    amount_->setMinimum(1);
    // Room is kept for the longest text, so that the panels below stay still.
    QSizePolicy keepsRoom = amount_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    amount_->setSizePolicy(keepsRoom);
    help_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    help_->setAlignment(Qt::AlignTop);

    auto* swatches = new QWidget(this);
    swatches->setLayout(grid_);
    grid_->setContentsMargins({});
    grid_->setSpacing(1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(0, 1);
    layout->addWidget(swatches, 0, 0, 1, 2);
    layout->addWidget(name_, 1, 0);
    layout->addWidget(amount_, 1, 1);
    layout->addWidget(help_, 2, 0, 1, 2);

    connect(buttons_, &QButtonGroup::idClicked, this, &PalettePanel::choose);
    connect(amount_, &QSpinBox::valueChanged, this,
            [this](int amount) { toolbox_.setBrush({toolbox_.pen().brush.swatch, amount}); });
    connect(&document, &Document::replaced, this, &PalettePanel::rebuild);
    connect(&toolbox, &Toolbox::changed, this, &PalettePanel::showBrush);
    rebuild();
}

void PalettePanel::takeDigitsOf(QWidget& page) {
    for (int key = 0; key <= 9; ++key)
        pageAction(page, {}, {QKeySequence(Qt::Key_0 + key)}, [this, key] { pressKey(key); });
    page.installEventFilter(this);
}

/// A key gets as far as the page only if no field wants it. It is claimed from the shortcuts too,
/// or the French key for 6 would zoom out.
bool PalettePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const auto digit = digitAbove(press);
    if (!digit)
        return false;
    if (event->type() == QEvent::KeyPress && !press.isAutoRepeat())
        pressKey(*digit);
    event->accept();
    return true;
}

void PalettePanel::pressKey(int key) {
    const auto swatches = document_.kit().swatches();
    QList<int> sharing;
    for (int index = 0; const Swatch& swatch : swatches) {
        if (swatch.key == key)
            sharing += index;
        ++index;
    }
    if (sharing.isEmpty())
        return;
    const bool draws =
        toolbox_.kind() != Toolbox::Kind::Erase && toolbox_.kind() != Toolbox::Kind::Select;
    const bool repeated = std::exchange(lastKey_, key) == key;
    const qsizetype inHand = draws && repeated ? sharing.indexOf(toolbox_.pen().brush.swatch) : -1;
    choose(sharing[(inHand + 1) % sharing.size()]);
}

void PalettePanel::resizeEvent(QResizeEvent* /*event*/) {
    sizeButtons();
}

void PalettePanel::rebuild() {
    lastKey_ = -1;
    for (QAbstractButton* button : buttons_->buttons())
        buttons_->removeButton(button);
    clearLayout(*grid_);
    for (int column = 0; column < columns_; ++column)
        grid_->setColumnStretch(column, 0);
    columns_ = 0;
    const auto addKey = [this](int number, int row, int column) {
        auto* key = paragraph(QString::number(number), "quiet");
        key->setAlignment(Qt::AlignCenter);
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid_->addWidget(key, row, column);
    };
    Cell place;
    int key = -1;
    for (int index = 0; const Swatch& swatch : document_.kit().swatches()) {
        if (std::exchange(key, swatch.key) != swatch.key) {
            place = key > 0 ? Cell{columns_++, 0} : Cell{0, place.y + 1};
            addKey(key, place.y, place.x);
            grid_->setColumnStretch(place.x, 1);
        }
        place = neighbour(place, key > 0 ? Direction::Down : Direction::Right);
        auto* button = new SwatchButton(document_.kit(), toolbox_, index);
        button->setAccessibleName(swatch.name);
        button->setAccessibleDescription(swatch.help);
        button->setToolTip(QStringLiteral("%1 (%2)").arg(swatch.name).arg(swatch.key));
        buttons_->addButton(button, index++);
        grid_->addWidget(button, place.y, place.x);
    }
    sizeButtons();
    showBrush();
}

void PalettePanel::choose(int swatch) {
    toolbox_.setBrush({swatch, toolbox_.pen().brush.amount});
}

void PalettePanel::showBrush() {
    const Brush brush = toolbox_.pen().brush;
    const Swatch swatch = toolbox_.swatch();
    buttons_->button(brush.swatch)->setChecked(true);
    name_->setText(swatch.name);
    help_->setText(swatch.help);
    const QSignalBlocker blocker(amount_);
    amount_->setVisible(swatch.largestAmount > 0);
    amount_->setMaximum(std::max(1, swatch.largestAmount));
    amount_->setValue(brush.amountUpTo(swatch.largestAmount));
    update();
}

void PalettePanel::sizeButtons() {
    for (QAbstractButton* button : buttons_->buttons())
        button->setFixedHeight(width() / columns_ - grid_->spacing() + 1);
}

} // namespace serpentine
