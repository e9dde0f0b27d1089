@echo off
rem Builds Muscleman if anything has changed, then runs it. See docs\commands.md.
setlocal DisableDelayedExpansion
set "MUSCLEMAN_ROOT=%~dp0"
set "target=%~dp0muscleman-render\target"
set "jar=%target%\muscleman.jar"

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
"%java%" -fullversion >nul 2>&1 || goto no_java

call :fresh && goto run
where /q mvn || goto no_maven
if not exist "%target%" mkdir "%target%" || exit /b 1

rem Only one process can hold a file open for writing, and Windows lets go of it when that process dies.
>&2 echo Building Muscleman...
set "built="
:lock
(call :build 9>"%MUSCLEMAN_ROOT%.build-lock") 2>nul
if "%built%"=="yes" goto run
if "%built%"=="no" goto build_failed
if not exist "%MUSCLEMAN_ROOT%.build-lock" goto read_only
ping -n 2 127.0.0.1 >nul
goto lock

:run
"%java%" %MUSCLEMAN_JAVA_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%

rem Succeeds if nothing is newer than the jar. Folders count too: deleting a file changes only its folder.
:fresh
if not exist "%jar%" exit /b 1
if exist "%target%\build-unfinished" exit /b 1
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:MUSCLEMAN_ROOT; $built = (Get-Item -LiteralPath $env:jar).LastWriteTimeUtc; $trees = @('.mvn', 'levels', 'muscleman-core\src\main', 'muscleman-sim\src\main', 'muscleman-render\src\main'); $all = @(Get-Item ($trees + 'pom.xml' + 'muscleman-core\pom.xml' + 'muscleman-sim\pom.xml' + 'muscleman-render\pom.xml')) + @(Get-ChildItem $trees -Recurse); foreach ($file in $all) { if ($file.LastWriteTimeUtc -gt $built -and $file.FullName -notlike '*\levels\solutions*') { exit 1 } }; exit 0" <nul >nul
exit /b %ERRORLEVEL%

:build
set "built=yes"
call :fresh && exit /b 0
type nul >"%target%\build-unfinished"
rem Maven leaves the copy of a deleted level in place.
if exist "%target%\classes\muscleman\levels" rmdir /s /q "%target%\classes\muscleman\levels"
pushd "%MUSCLEMAN_ROOT%"
call mvn -B -q "-Dmaven.test.skip=true" -pl muscleman-render -am package <nul >"%target%\build.log" 2>&1
if errorlevel 1 (set "built=no") else del "%target%\build-unfinished"
popd
exit /b 0

:build_failed
>&2 type "%target%\build.log"
>&2 echo The build failed; Maven's messages are above.
exit /b 1

:read_only
>&2 echo Muscleman has to be built, but its folder cannot be written to.
exit /b 1

:no_java
>&2 echo Muscleman needs Java (JDK 17 or newer), and "%java%" does not run. Install it, or set JAVA_HOME.
exit /b 1

:no_maven
>&2 echo Muscleman has to be built, which needs Maven, and mvn is not on the PATH. Install Maven 3.8 or newer.
exit /b 1
