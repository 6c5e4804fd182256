// What a game asks of a level, and does to it.
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Warren.Native;

namespace Warren
{
    public sealed unsafe partial class Level
    {
        /// <summary>The distance of a place that no source reaches.</summary>
        public const int Unreached = int.MaxValue;
        /// <summary>The picture of a tile that needs none.</summary>
        public const byte NoAutotile = 255;

        /// <summary>A shortest route, with both its ends. Empty where there is none.</summary>
        public Point[] Route(Point from, Point to, Moves moves = Moves.Straight) =>
            Call(() => Copy<Point>(Checked(warren_route(_handle, from, to, moves, out var count)), count));

        /// <summary>The steps from each place to the source. A room map has one row, with an entry for each room.</summary>
        public Grid<int> Distances(Point source, Moves moves = Moves.Straight) => Distances(new[] { source }, moves);

        /// <summary>The same to the nearest of several.</summary>
        public Grid<int> Distances(IEnumerable<Point> sources, Moves moves = Moves.Straight)
        {
            var all = sources.ToArray();
            return Read(c => GridAt<int>(Checked(warren_distances(_handle, all, all.Length, moves)),
                c.Map.Kind == MapKind.Rooms ? new Area(0, 0, c.Map.RoomCount, 1) : c.Map.Bounds));
        }

        /// <summary>Any map as the bytes of a file.</summary>
        public byte[] Picture(PictureFormat format, PictureOptions? options = null) => Call(() => Copy<byte>(
            Checked(warren_picture(_handle, Utf8(Json.Dashed(format)), Utf8(options?.ToString()), out var size)),
            checked((int)size)));

        /// <summary>
        /// The PNG that belongs beside that picture: the tileset of a Tiled map, under the name by which the map looks
        /// for it, or the game master's copy of a VTT map.
        /// </summary>
        public (string Name, byte[] Bytes) PictureImage(PictureFormat format, PictureOptions? options = null) => Call(() =>
        {
            var image = *(NamedFile*)Checked(warren_picture_image(_handle, Utf8(Json.Dashed(format)), Utf8(options?.ToString())));
            return (Text(image.Name), Copy<byte>(image.Bytes, checked((int)image.Size)));
        });

        // The rest are for tile maps.

        /// <summary>False on a wall, blocking terrain or a solid thing, and off the map.</summary>
        public bool IsOpen(Point tile)
        {
            lock (_family) return Checked(warren_is_open(_handle, tile)) != 0;
        }

        /// <summary>The tiles that are seen, with the walls and doors that end the view.</summary>
        public Point[] FieldOfView(Point eye, int radius = int.MaxValue) =>
            Call(() => Copy<Point>(Checked(warren_field_of_view(_handle, eye, radius, out var count)), count));

        public bool LineOfSight(Point eye, Point target, int radius = int.MaxValue)
        {
            lock (_family) return Checked(warren_line_of_sight(_handle, eye, target, radius)) != 0;
        }

        /// <summary>The picture that each tile needs: for the terrain of that name, or by default for the walls.</summary>
        public Grid<byte> Autotile(AutotileKind kind, string? terrain = null)
        {
            var extra = kind == AutotileKind.Corners ? 1 : 0;
            return Read(c => GridAt<byte>(Checked(warren_autotile(_handle, kind, Utf8(terrain))),
                new Area(0, 0, c.Map.Bounds.Width + extra, c.Map.Bounds.Height + extra)));
        }

        /// <summary>Rooms, doors and keys follow the tiles.</summary>
        public void SetTiles(Area area, TileKind tile) => Edit(() => warren_set_tiles(_handle, area, (int)tile));

        /// <summary>A new name adds a kind. Null clears the area.</summary>
        public void SetTerrain(Area area, TerrainKind? kind) => Edit(() =>
        {
            if (kind == null) return warren_set_terrain(_handle, area, null);
            fixed (byte* name = Utf8(kind.Name))
            {
                var given = new Terrain { Name = (IntPtr)name, Blocks = Bit(kind.Blocks), Opaque = Bit(kind.Opaque) };
                return warren_set_terrain(_handle, area, &given);
            }
        });

        /// <summary>It becomes the last of <see cref="Things"/>.</summary>
        public void AddThing(string name, Area area, bool solid = false) =>
            Edit(() => warren_add_thing(_handle, Utf8(name), area, Bit(solid)));

        public void MoveThing(int thing, Point to) => Edit(() => warren_move_thing(_handle, thing, to));

        /// <summary>The numbers of those after it go down by one.</summary>
        public void RemoveThing(int thing) => Edit(() => warren_remove_thing(_handle, thing));

        private static byte Bit(bool flag) => Convert.ToByte(flag);

        private void Edit(Func<byte> change)
        {
            lock (_family)
            {
                _family.Edits++;
                Checked(change());
            }
        }
    }
}
