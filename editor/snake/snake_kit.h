#pragma once

#include "editor/document/board_kit.h"

#include <QCoreApplication>

namespace serpentine {

struct SnakeKit {
    Q_DECLARE_TR_FUNCTIONS(SnakeKit)

public:
    static const BoardKit& kit();
    static QStringList testPlays(const AnyBoard& board);
    static std::vector<Starter> starters();
    static std::vector<Swatch> swatches();
    static std::vector<PropertyGroup> properties();
};

class SnakeEditing final : public BoardEditing {
public:
    Size size(const AnyBoard& board) const override;
    Brush pick(const AnyBoard& board, Cell cell, Brush current) const override;
    std::vector<Cell> region(const AnyBoard& board, Cell cell) const override;
    Grid<Contents> contents(const AnyBoard& board) const override;
    bool draw(AnyBoard& board, std::span<const Cell> cells, Brush brush) const override;
    bool reflectMarker(AnyBoard& board, Cell cell, const CellMap& mirror) const override;
    void erase(AnyBoard& board, std::span<const Cell> cells) const override;
    void move(AnyBoard& board, const QRect& area, const CellMap& map) const override;
    void copy(AnyBoard& board, const AnyBoard& source, const QRect& area,
              const CellMap& map) const override;
    void reshape(AnyBoard& board, Size size, const CellMap& map) const override;
};

class SnakeDisplay final : public BoardDisplay {
    Q_DECLARE_TR_FUNCTIONS(SnakeDisplay)

public:
    void paint(QPainter& painter, const AnyBoard& board, const BoardGeometry& geometry,
               const Theme& theme, const QRectF& exposed) const override;
    void paintSwatch(QPainter& painter, const QRectF& rect, Brush brush,
                     const Theme& theme) const override;
    QRect difference(const AnyBoard& a, const AnyBoard& b) const override;
    QString describeCell(const AnyBoard& board, Cell cell) const override;
};

class SnakeAnalysis final : public BoardAnalysis {
    Q_DECLARE_TR_FUNCTIONS(SnakeAnalysis)

public:
    std::vector<Finding> findings(const AnyBoard& board) const override;
    void analyse(const AnyBoard& board, const AnalysisContext& context) const override;
    bool offers(Help help, const AnyBoard& board) const override;
    Advice advise(const HelpRequest& request, const AnyBoard& board,
                  const AnalysisContext& context) const override;
};

} // namespace serpentine
