using System;

namespace Warren
{
    /// <summary>A tile or cell. X grows to the east and Y to the south.</summary>
    public readonly struct Point : IEquatable<Point>
    {
        public Point(int x, int y) => (X, Y) = (x, y);

        public int X { get; }
        public int Y { get; }

        public static Point operator +(Point a, Point b) => new(a.X + b.X, a.Y + b.Y);
        public static bool operator ==(Point a, Point b) => a.Equals(b);
        public static bool operator !=(Point a, Point b) => !a.Equals(b);
        public bool Equals(Point other) => X == other.X && Y == other.Y;
        public override bool Equals(object obj) => obj is Point other && Equals(other);
        public override int GetHashCode() => (X, Y).GetHashCode();
        public override string ToString() => FormattableString.Invariant($"{X},{Y}");
    }

    public readonly struct Size
    {
        public Size(int width, int height) => (Width, Height) = (width, height);

        public int Width { get; }
        public int Height { get; }

        public override string ToString() => FormattableString.Invariant($"{Width}x{Height}");
    }

    /// <summary>A rectangle of tiles or cells. A point converts to its one tile.</summary>
    public readonly struct Area
    {
        public Area(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);

        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }
        /// <summary>The top left.</summary>
        public Point Position => new(X, Y);

        public static implicit operator Area(Point tile) => new(tile.X, tile.Y, 1, 1);
        public bool Contains(Point tile) => tile.X >= X && tile.Y >= Y && tile.X < X + Width && tile.Y < Y + Height;
        public override string ToString() => FormattableString.Invariant($"{X},{Y},{Width},{Height}");
    }

    /// <summary>The numbers from one to another, both included. A number converts to itself alone.</summary>
    public readonly struct Interval
    {
        public Interval(int only) => (Least, Most) = (only, only);
        public Interval(int least, int most) => (Least, Most) = (least, most);

        public int Least { get; }
        public int Most { get; }

        public static implicit operator Interval(int only) => new(only);
        public override string ToString() => FormattableString.Invariant($"{Least}..{Most}");
    }

    /// <summary>A value for each tile or cell. It is a copy, so writing to it changes no level.</summary>
    public sealed class Grid<T>
    {
        internal Grid(int width, int height, T[] cells) => (Width, Height, Cells) = (width, height, cells);

        public int Width { get; }
        public int Height { get; }
        /// <summary>Row by row.</summary>
        public T[] Cells { get; }

        public T this[Point at] => this[at.X, at.Y];

        public T this[int x, int y] => x >= 0 && x < Width && y >= 0 && y < Height
            ? Cells[y * Width + x]
            : throw new ArgumentOutOfRangeException(null, $"{x},{y} is outside the grid of {Width}x{Height}");
    }
}
