#include "app/screens/library/greeting_dialog.h"

#include "app/ui/choice_tile.h"
#include "resources/art/scenery.h"
#include "resources/dialogs/length_limit.h"
#include "resources/files/words/scenery_words.h"
#include "resources/theme/drawing.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace serpentine {
namespace {

constexpr int sceneryColumns = 6;

void paintView(QPainter& painter, const QRectF& area, Landscape landscape, const Theme& theme) {
    // A scenery keeps its middle clear for the board, so show its left side.
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.translate(area.left(), area.top() - 0.25 * area.height());
    paintScenery(painter, QSizeF(2, 1.25) * area.height(), sceneryOf(landscape), theme);
    painter.restore();
}

void paintPatchwork(QPainter& painter, const QRectF& area, const Theme& theme) {
    const QSizeF patch = area.size() / 2;
    for (int place = 0; place < 4; ++place) {
        const int row = place / 2;
        const int column = place % 2;
        const QPointF offset(column * patch.width(), row * patch.height());
        paintView(painter, {area.topLeft() + offset, patch}, static_cast<Landscape>(2 * place),
                  theme);
    }
}

} // namespace

Picture sceneryPreview(std::optional<Landscape> landscape) {
    return [landscape](QPainter& painter, const QRectF& area, const Theme& theme) {
        const QRectF square = squareIn(area, 0.94);
        const qreal radius = square.width() / 6;
        QPainterPath frame;
        frame.addRoundedRect(square, radius, radius);
        painter.save();
        painter.setClipPath(frame, Qt::IntersectClip);
        landscape ? paintView(painter, square, *landscape, theme)
                  : paintPatchwork(painter, square, theme);
        painter.restore();
        // The outline hides the steps in the edge of the clip.
        painter.strokePath(frame, QPen(theme.isHighContrast() ? theme.text : ink, 1.5));
    };
}

void GreetingDialog::ask(QWidget& parent, Task task, const Pack& pack,
                         const std::function<void(const Pack&)>& done) {
    auto* dialog = new GreetingDialog(parent, task, pack);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, &parent, [dialog, done] { done(dialog->pack_); });
    dialog->open();
}

GreetingDialog::GreetingDialog(QWidget& parent, Task task, Pack pack)
    : QDialog(&parent), pack_(std::move(pack)), form_(new QFormLayout(this)) {
    const bool isNew = task == Task::NewPack;
    setWindowTitle(isNew ? tr("New Pack") : tr("Greeting and Scenery"));
    form_->setContentsMargins(14, 10, 14, 8);
    form_->setHorizontalSpacing(10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* done =
        buttons->addButton(isNew ? tr("Make the Pack") : tr("Done"), QDialogButtonBox::AcceptRole);
    done->setObjectName("done");
    done->setProperty("role", "primary");
    if (isNew) {
        QLineEdit* name = addField(tr("&Name"), "title", pack_.title);
        name->selectAll();
        connect(name, &QLineEdit::textChanged, done,
                [this, done] { done->setEnabled(!pack_.title.empty()); });
    }
    addField(tr("&Greeting"), "greeting", pack_.note, tr("Happy birthday, Ana!"));
    addField(tr("&Closing message"), "closing", pack_.closing, tr("You did it! Time for cake."));
    addField(tr("&Author"), "author", pack_.author);
    form_->addRow(makeSceneries());
    form_->addRow(buttons);
    done->setDefault(true);
    findChild<QLineEdit*>()->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* GreetingDialog::addField(const QString& label, const char* name, std::string& text,
                                    const QString& example) {
    auto* field = new QLineEdit(QString::fromStdString(text));
    field->setObjectName(name);
    if (!example.isEmpty())
        field->setPlaceholderText(tr("For example: %1").arg(example));
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textChanged, this,
            [&text](const QString& typed) { text = typed.simplified().toStdString(); });
    form_->addRow(label, field);
    form_->addRow(limitLength(*field));
    return field;
}

QLayout* GreetingDialog::makeSceneries() {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int place = 0; place <= std::ssize(landscapeNames); ++place) {
        const auto landscape =
            place > 0 ? std::optional(static_cast<Landscape>(place - 1)) : std::nullopt;
        auto* tile = new ChoiceTile("scenery/" + QString::number(place),
                                    landscape ? nameOf(*landscape) : tr("The usual"),
                                    sceneryPreview(landscape), this);
        tile->setFixedSize((QSizeF(6.2, 5.6) * fontMetrics().height()).toSize());
        tile->setAccessibleDescription(tr("The scenery behind the pack's boards"));
        tile->setAutoDefault(false); // Enter is for the button that ends the dialog.
        tile->setChecked(landscape == pack_.scenery);
        connect(tile, &ChoiceTile::clicked, this, [this, tile, landscape] {
            pack_.scenery = landscape;
            for (QPushButton* other : std::as_const(sceneries_))
                other->setChecked(other == tile);
        });
        sceneries_ << tile;
        grid->addWidget(tile, place / sceneryColumns, place % sceneryColumns);
    }
    return grid;
}

} // namespace serpentine
