#include "editor/document/heading_properties.h"

#include "resources/art/scenery.h"
#include "resources/files/words/scenery_words.h"
#include "resources/theme/drawing.h"

#include <QCoreApplication>

namespace serpentine {
namespace {

struct HeadingProperties {
    Q_DECLARE_TR_FUNCTIONS(HeadingProperties)
};

/// `access` reaches the text in a board of any game.
template <typename Access>
Property textProperty(Access access, QString label, Property::Field field, QString help = {}) {
    return {
        std::move(label), std::move(help), std::move(field),
        [access](const AnyBoard& board) { return detail::toVariant(*std::visit(access, board)); },
        [access](AnyBoard& board, const QVariant& value) {
            detail::assign(*std::visit(access, board), value);
        }};
}

void paintNoScenery(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, squareIn(area, 0.5));
    painter.setPen(roundPen(theme.onDark().quiet, 0.2));
    painter.drawEllipse(QPointF(), 1, 1);
    painter.drawLine(QPointF(-0.7, 0.7), QPointF(0.7, -0.7));
}

/// The first option is to choose none.
Property sceneryProperty() {
    Property::Pictures field{{{HeadingProperties::tr("The usual"), {}, paintNoScenery}}};
    for (std::size_t index = 0; index < landscapeNames.size(); ++index) {
        const auto landscape = static_cast<Landscape>(index);
        field.options.push_back(
            {nameOf(landscape),
             {},
             [landscape](QPainter& painter, const QRectF& area, const Theme& theme) {
                 paintScenery(painter, area.size(), sceneryOf(landscape), theme);
             }});
    }
    const auto sceneryIn = [](auto& board) {
        return std::visit([](auto& any) { return &any.scenery; }, board);
    };
    return {.label = HeadingProperties::tr("Scenery"),
            .field = std::move(field),
            .read =
                [sceneryIn](const AnyBoard& board) {
                    const std::optional<Landscape> scenery = *sceneryIn(board);
                    return scenery ? static_cast<int>(*scenery) + 1 : 0;
                },
            .write =
                [sceneryIn](AnyBoard& board, const QVariant& value) {
                    const int option = value.toInt();
                    *sceneryIn(board) = option > 0
                                            ? std::optional(static_cast<Landscape>(option - 1))
                                            : std::nullopt;
                }};
}

} // namespace

PropertyGroup headingProperties() {
    return {HeadingProperties::tr("Make it yours"),
            {textProperty([](auto& any) { return &any.title; }, HeadingProperties::tr("Title"),
                          Property::Text{}),
             textProperty([](auto& any) { return &any.author; }, HeadingProperties::tr("Author"),
                          Property::Text{}),
             textProperty([](auto& any) { return &any.note; }, HeadingProperties::tr("Greeting"),
                          Property::Message{}, HeadingProperties::tr("Shown when the game begins")),
             textProperty([](auto& any) { return &any.closing; },
                          HeadingProperties::tr("Closing message"), Property::Message{},
                          HeadingProperties::tr("Shown at the end")),
             sceneryProperty()}};
}

Property sizeProperty() {
    return {.label = HeadingProperties::tr("Size"),
            .help = HeadingProperties::tr("Resize the board"),
            .field = Property::BoardSize{}};
}

} // namespace serpentine
