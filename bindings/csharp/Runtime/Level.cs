#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using static Warren.Native;

namespace Warren
{
    /// <summary>
    /// A map, or several floors, of which its members show the first. Any thread may use it. Its grids and lists are
    /// copies, which outlive it; ask for them again after an edit. A failure throws <see cref="WarrenException"/>.
    /// </summary>
    public sealed unsafe partial class Level : IDisposable
    {
        private readonly LevelHandle _handle;
        private readonly Family _family;
        private Level[]? _floors;
        private Copies? _copies;

        private Level(LevelHandle handle, Family family)
        {
            (_handle, _family) = (handle, family);
            var error = warren_error(handle);
            if (error == IntPtr.Zero) return;
            using (handle) throw new WarrenException(Text(error));
        }

        /// <summary>A seed of digits alone is a number, and any other is text.</summary>
        public static Level Make(Recipe recipe, string seed) => Make(recipe.ToString(), seed);

        public static Level Make(Recipe recipe, ulong seed) => Make(recipe, seed.ToString(CultureInfo.InvariantCulture));

        /// <summary>From a recipe in JSON. With no seed, it takes the recipe's own.</summary>
        public static Level Make(string json, string? seed = null) => new(warren_make(Utf8(json), Utf8(seed)), new());

        /// <summary>From a recipe that names files, with the text of each under that name.</summary>
        public static Level Make(string json, string? seed, IReadOnlyDictionary<string, string> files)
        {
            var pins = new List<GCHandle>();
            IntPtr Pinned(byte[]? bytes)
            {
                pins.Add(GCHandle.Alloc(bytes ?? throw new ArgumentNullException(nameof(files)), GCHandleType.Pinned));
                return pins[pins.Count - 1].AddrOfPinnedObject();
            }
            try
            {
                var given = files.Select(file => (Name: Utf8(file.Key), Text: Utf8(file.Value))).Select(file =>
                    new NamedFile { Name = Pinned(file.Name), Bytes = Pinned(file.Text), Size = (UIntPtr)(file.Text!.Length - 1) }).ToArray();
                return new(warren_make_with(Utf8(json), Utf8(seed), given, given.Length), new());
            }
            finally
            {
                foreach (var pin in pins) pin.Free();
            }
        }

        /// <summary>From a recipe on disk, with the files that it names, which are found from its folder.</summary>
        public static Level MakeFile(string path, string? seed = null) => new(warren_make_file(Utf8(path), Utf8(seed)), new());

        /// <summary>Reads what <see cref="ToJson"/> wrote.</summary>
        public static Level Load(string json)
        {
            var bytes = Utf8(json) ?? throw new ArgumentNullException(nameof(json));
            return new(warren_load(bytes, (UIntPtr)(bytes.Length - 1)), new());
        }

        public MapKind Kind => Current.Map.Kind;
        /// <summary>It starts at 0,0, except in a room map.</summary>
        public Area Bounds => Current.Map.Bounds;
        /// <summary>A maze's layers share the rows equally, the first at the top.</summary>
        public int Layers => Current.Map.Layers;
        public Point Start => Current.Map.Start;
        public Point Goal => Current.Map.Goal;

        /// <summary>Empty unless it is a tile map.</summary>
        public Grid<TileKind> Tiles => Read(c => c.Tiles ??= GridAt<TileKind>(c.Map.Tiles, c.Map.Bounds));
        /// <summary>Indices into <see cref="TerrainKinds"/>, whose first is "none".</summary>
        public Grid<byte> Terrain => Read(c => c.Terrain ??= GridAt<byte>(c.Map.Terrain, c.Map.Bounds));
        /// <summary>A maze's door masks.</summary>
        public Grid<Sides> Masks => Read(c => c.Masks ??= GridAt<Sides>(c.Map.Masks, c.Map.Bounds));

        public IReadOnlyList<TerrainKind> TerrainKinds => Read(c => c.TerrainKinds ??= List(c.Map.TerrainKinds,
            c.Map.TerrainKindCount, kind => new TerrainKind(Text(kind.Name), kind.Blocks != 0, kind.Opaque != 0)));
        public IReadOnlyList<Room> Rooms => Read(c => c.Rooms ??= Room.ListAt(c.Map.Rooms, c.Map.RoomCount));
        public IReadOnlyList<Door> Doors => Read(c => c.Doors ??= List(c.Map.Doors, c.Map.DoorCount, it => new Door(it)));
        public IReadOnlyList<Point> Keys => Read(c => c.Keys ??= List(c.Map.Keys, c.Map.KeyCount, it => it));
        public IReadOnlyList<LockedStep> Locks =>
            Read(c => c.Locks ??= List(c.Map.Locks, c.Map.LockCount, it => new LockedStep(it)));
        public IReadOnlyList<Thing> Things =>
            Read(c => c.Things ??= List(c.Map.Things, c.Map.ThingCount, it => new Thing(it)));

        /// <summary>From the top. They share their edits with this level, and are disposed of with it.</summary>
        public IReadOnlyList<Level> Floors => Call(() => _floors ??= warren_floor_count(_handle) switch
        {
            1 => new[] { this },
            var count => Enumerable.Range(0, count).Select(n => new Level(warren_floor(_handle, n), _family)).ToArray(),
        });

        /// <summary>The same for the same map, on every platform and in every language.</summary>
        public ulong Fingerprint => Call(() => warren_fingerprint(_handle));

        /// <summary>The level's document. Several floors have a line each.</summary>
        public string ToJson() => Call(() => Text(Checked(warren_json(_handle))));

        /// <summary>Frees the native memory now, and not when the level is collected.</summary>
        public void Dispose()
        {
            lock (_family)
            {
                foreach (var floor in _floors ?? Array.Empty<Level>()) floor._handle.Dispose();
                _handle.Dispose();
            }
        }

        private Copies Current => Read(c => c);

        private static Grid<T> GridAt<T>(IntPtr cells, Area size) where T : unmanaged => cells == IntPtr.Zero
            ? new(0, 0, Array.Empty<T>())
            : new(size.Width, size.Height, Copy<T>(cells, size.Width * size.Height));

        /// <summary>Passes on what a native call returned, unless it failed.</summary>
        private T Checked<T>(T result)
        {
            var error = warren_error(_handle);
            return error == IntPtr.Zero ? result : throw new WarrenException(Text(error));
        }

        // While Call or Read runs, no other thread and no finalizer can free what a native pointer leads to.
        private T Call<T>(Func<T> work)
        {
            lock (_family)
            {
                var result = work();
                GC.KeepAlive(_handle);
                return result;
            }
        }

        private T Read<T>(Func<Copies, T> read)
        {
            lock (_family)
            {
                if (_handle.IsClosed) throw new ObjectDisposedException(nameof(Level));
                if (_copies?.Edits != _family.Edits)
                {
                    _copies = new() { Edits = _family.Edits, Map = *(Map*)Checked((IntPtr)warren_view(_handle)) };
                }
                var result = read(_copies);
                GC.KeepAlive(_handle);
                return result;
            }
        }

        /// <summary>What a level and its floors share, and their lock.</summary>
        private sealed class Family
        {
            internal long Edits;
        }

        /// <summary>What has been read since the last edit.</summary>
        private sealed class Copies
        {
            internal long Edits;
            internal Map Map;
            internal Grid<TileKind>? Tiles;
            internal Grid<byte>? Terrain;
            internal Grid<Sides>? Masks;
            internal TerrainKind[]? TerrainKinds;
            internal Room[]? Rooms;
            internal Door[]? Doors;
            internal Point[]? Keys;
            internal LockedStep[]? Locks;
            internal Thing[]? Things;
        }
    }
}
